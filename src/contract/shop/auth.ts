import {
  dynamic,
  size,
  type Struct,
  enums,
  type Infer,
  integer,
  literal,
  nullable,
  string,
  type,
} from 'superstruct'
import { MAX_NAME_LENGTH, MAX_PASSWORD_LENGTH } from '../../domain/limits.ts'
import type { Endpoint, Schema } from '../endpoint.ts'
import { flag, one, text } from '../fields.ts'

export const WireCustomer = type({
  id: integer(),
  name: string(),
  email: nullable(string()),
  phone: string(),
  photo_md: nullable(string()),
  join_loyalty_points: flag,
  loyalty_points: integer(),
  /** How many orders they have placed. */
  transaction: integer(),
  is_account_guest: flag,
})
export type WireCustomer = Infer<typeof WireCustomer>

export const WireTokens = type({
  access_token: string(),
  /** Null for a visitor, who just asks for a new token. */
  refresh_token: nullable(string()),
  /** Seconds. */
  expires_in: integer(),
  expires_time: string(),
  auth_by: enums(['SYSTEM', 'GUEST', 'BASIC']),
  customer: nullable(WireCustomer),
})
export type WireTokens = Infer<typeof WireTokens>

export const visitorLogin = {
  method: 'GET',
  path: '/system/login',
  access: 'public',
  reply: one(WireTokens),
} satisfies Endpoint

export const visitorRefresh = { ...visitorLogin, path: '/system/refreshtoken' } satisfies Endpoint

/** Each makes a new guest: a phone number is contact data, and finds nobody. */
export const GuestLogin = type({
  is_guest: literal(1),
  guest_name: text(1, MAX_NAME_LENGTH),
  guest_phone: text(1, 40),
})

/** `username` is an email or a phone. A client id and secret are ignored, since a browser keeps no secrets. */
export const PasswordLogin = type({
  username: text(1, 254),
  password: size(string(), 1, MAX_PASSWORD_LENGTH),
})

type Credentials = Infer<typeof GuestLogin> | Infer<typeof PasswordLogin>

// Not a union, whose refusal could not name the faulty field.
const Credentials = dynamic(
  (body) =>
    (body instanceof Object && 'is_guest' in body && body.is_guest ? GuestLogin : PasswordLogin) as Schema,
) as Struct<Credentials, null>

export const customerLogin = {
  method: 'POST',
  path: '/customer/auth/login',
  access: 'token',
  body: Credentials,
  reply: one(WireTokens),
} satisfies Endpoint

export const refreshTokens = {
  method: 'POST',
  path: '/customer/auth/refreshtoken',
  access: 'public',
  body: type({ grant_type: literal('refresh_token'), refresh_token: text(1, 200) }),
  reply: one(WireTokens),
} satisfies Endpoint

export const logout = {
  method: 'GET',
  path: '/customer/auth/logout',
  access: 'customer',
  reply: type({ message: string() }),
} satisfies Endpoint

export const getCustomer = {
  method: 'GET',
  path: '/customer',
  access: 'customer',
  reply: one(WireCustomer),
} satisfies Endpoint
