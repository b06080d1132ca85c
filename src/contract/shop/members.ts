import { array, enums, type Infer, size, string, type } from 'superstruct'
import { MAX_NAME_LENGTH, MAX_PASSWORD_LENGTH } from '../../domain/limits.ts'
import { WireTokens } from './auth.ts'
import { AnyChannel, code, MessageChannel, sentCode } from './codes.ts'
import type { Endpoint } from '../endpoint.ts'
import { flag, one, text } from '../fields.ts'

// Becoming a member, and getting back in. A guest who sends their own token keeps their orders and addresses.

const phone = text(1, 40)
const key = text(1, 200)

/** Its length and strength are checked apart, so that the refusal can say what is missing. */
export const password = size(string(), 1, MAX_PASSWORD_LENGTH)

export const done = type({ message: string() })

export const getAccountSettings = {
  method: 'GET',
  path: '/settings/account',
  access: 'public',
  reply: one(type({ otp_types: array(enums([1, 2, 3])), strong_password: flag, loyalty_points: flag })),
} satisfies Endpoint

const open = { method: 'POST', access: 'token' } as const

/** The `data` of `PHONE_UNVERIFIED`. The token is a `key_pre_register`, and serves for nothing else. */
export const Unverified = type({ token: string(), phone: string() })
export type Unverified = Infer<typeof Unverified>

export const preRegister = {
  ...open,
  path: '/customer/auth/v2/pre-register',
  body: type({ name: text(1, MAX_NAME_LENGTH), email: text(1, 254), phone, password }),
  reply: one(type({ key_pre_register: string(), phone: string() })),
} satisfies Endpoint

export const sendRegistrationCode = {
  ...open,
  path: '/customer/auth/v2/register',
  body: type({ key_pre_register: key, use_otp_type: AnyChannel }),
  reply: sentCode,
} satisfies Endpoint

export const resendRegistrationCode = {
  ...sendRegistrationCode,
  path: '/customer/auth/otp-resend',
} satisfies Endpoint

export const verifyRegistration = {
  ...open,
  path: '/customer/auth/v2/verify',
  body: type({ key_pre_register: key, otp_code: code }),
  reply: one(WireTokens),
} satisfies Endpoint

/** Answers alike whether or not the phone has an account. */
export const sendResetCode = {
  ...open,
  path: '/customer/auth/forgotpassword',
  body: type({ phone, use_otp_type: MessageChannel }),
  reply: sentCode,
} satisfies Endpoint

/** Does not spend the code, and keeps it alive while the new password is typed. */
export const checkResetCode = {
  ...open,
  path: '/customer/auth/validotp',
  body: type({ phone, otp_code: code }),
  reply: done,
} satisfies Endpoint

/** Ends every login of the account. */
export const resetPassword = {
  ...open,
  method: 'PUT',
  path: '/customer/auth/forgotpassword/changepassword',
  body: type({ phone, otp_code: code, new_password: password }),
  reply: done,
} satisfies Endpoint

export const sendLoginCode = { ...sendResetCode, path: '/customer/auth/otp-login' } satisfies Endpoint

export const codeLogin = {
  ...checkResetCode,
  path: '/customer/auth/otp-login/verify',
  reply: one(WireTokens),
} satisfies Endpoint
