import { is } from 'superstruct'
import { hasTag } from '../../../../contract/api-error.ts'
import { customerLogin } from '../../../../contract/shop/auth.ts'
import * as calls from '../../../../contract/shop/members.ts'
import type { CodeChannel, MessageChannel } from '../../../../domain/code-channels.ts'
import type { Session } from '../../../entities/session/session.ts'
import { type SentCode, toSentCode } from './codes.ts'

/** An account that waits for its phone to be verified. */
export interface Registration {
  key: string
  phone: string
}

export async function continueAsGuest({ call, signIn }: Session, name: string, phone: string): Promise<void> {
  signIn((await call(customerLogin, { body: { is_guest: 1, guest_name: name, guest_phone: phone } })).data)
}

/** Null once logged in; a registration when the password is right but its phone was never verified. */
export async function logIn(
  { call, signIn }: Session,
  username: string,
  password: string,
): Promise<Registration | null> {
  try {
    signIn((await call(customerLogin, { body: { username, password } })).data)
    return null
  } catch (error) {
    if (!hasTag(error, 'PHONE_UNVERIFIED') || !is(error.data, calls.Unverified)) throw error
    return { key: error.data.token, phone: error.data.phone }
  }
}

export async function register(
  { call }: Session,
  body: { name: string; email: string; phone: string; password: string },
): Promise<Registration> {
  const { data } = await call(calls.preRegister, { body })
  return { key: data.key_pre_register, phone: data.phone }
}

export function sendRegistrationCode(
  { call }: Session,
  key: string,
  channel: CodeChannel,
  again: boolean,
): Promise<SentCode> {
  const endpoint = again ? calls.resendRegistrationCode : calls.sendRegistrationCode
  return call(endpoint, { body: { key_pre_register: key, use_otp_type: channel } }).then(toSentCode)
}

export async function verifyRegistration(
  { call, signIn }: Session,
  key: string,
  code: string,
): Promise<void> {
  signIn((await call(calls.verifyRegistration, { body: { key_pre_register: key, otp_code: code } })).data)
}

export function sendLoginCode({ call }: Session, phone: string, channel: MessageChannel): Promise<SentCode> {
  return call(calls.sendLoginCode, { body: { phone, use_otp_type: channel } }).then(toSentCode)
}

export async function logInWithCode({ call, signIn }: Session, phone: string, code: string): Promise<void> {
  signIn((await call(calls.codeLogin, { body: { phone, otp_code: code } })).data)
}

export function sendResetCode({ call }: Session, phone: string, channel: MessageChannel): Promise<SentCode> {
  return call(calls.sendResetCode, { body: { phone, use_otp_type: channel } }).then(toSentCode)
}

export async function checkResetCode({ call }: Session, phone: string, code: string): Promise<void> {
  await call(calls.checkResetCode, { body: { phone, otp_code: code } })
}

/** Returns the server's confirmation. */
export async function resetPassword(
  { call }: Session,
  phone: string,
  code: string,
  password: string,
): Promise<string> {
  return (await call(calls.resetPassword, { body: { phone, otp_code: code, new_password: password } }))
    .message
}
