import {
  array,
  boolean,
  type Infer,
  instance,
  integer,
  nullable,
  optional,
  size,
  string,
  type,
} from 'superstruct'
import { MAX_NAME_LENGTH } from '../../domain/limits.ts'
import { MAX_BANK_ACCOUNTS } from '../../domain/payments/bank-account.ts'
import type { Endpoint } from '../endpoint.ts'
import { amount, id, one, text } from '../fields.ts'
import { typedPassword } from './shift.ts'

export const MAX_PASTED_QRIS = 2000

/** Not cleaned, since its checksum covers every character. */
const pasted = size(string(), 1, MAX_PASTED_QRIS)

export const WireQris = type({ payload: string(), name: string(), city: string(), nmid: nullable(string()) })
export type WireQris = Infer<typeof WireQris>

/** Where a store is paid with no gateway, whether or not those methods are switched on. */
export const WireOwnAccounts = type({
  /** The one with no outlet is the store's, and serves every outlet that has none of its own. */
  qris_codes: array(type({ ...WireQris.schema, outlet_id: nullable(integer()) })),
  bank_accounts: array(type({ bank: string(), number: string(), holder: string() })),
  /** Of the bank accounts. */
  version: string(),
  unique_rupiah: boolean(),
})
export type WireOwnAccounts = Infer<typeof WireOwnAccounts>

export const getOwnAccounts = {
  method: 'GET',
  path: '/own-accounts',
  access: 'owner',
  reply: one(WireOwnAccounts),
} satisfies Endpoint

/** Saves nothing. `INVALID_QRIS` says what the text is instead, in its message and as `data.fault`. */
export const readQrisText = {
  method: 'POST',
  path: '/own-accounts/qris/text',
  access: 'owner',
  body: type({ text: pasted }),
  reply: one(WireQris),
} satisfies Endpoint

/** The same for a photo or a screenshot, in a multipart form. The picture is not kept. */
export const readQrisPicture = {
  method: 'POST',
  path: '/own-accounts/qris/picture',
  access: 'owner',
  body: type({ file: instance(Blob) }),
  reply: one(WireQris),
} satisfies Endpoint

/** A null `payload` removes the code. */
export const saveQris = {
  method: 'PUT',
  path: '/own-accounts/qris',
  access: 'owner',
  body: type({ outlet_id: nullable(id), payload: nullable(pasted), password: typedPassword }),
  reply: one(WireOwnAccounts),
} satisfies Endpoint

/** A saved code with a small amount in it, as an order would show it. `image` is a PNG in a `data:` address. */
export const getQrisTest = {
  method: 'GET',
  path: '/own-accounts/qris/test',
  access: 'owner',
  query: type({ outlet_id: optional(id) }),
  reply: one(type({ amount, image: string() })),
} satisfies Endpoint

const TypedAccount = type({
  bank: text(1, MAX_NAME_LENGTH),
  number: text(1, 60),
  holder: text(1, MAX_NAME_LENGTH),
})

/** Replaces them all. A number may have spaces, dots and dashes. */
export const saveBankAccounts = {
  method: 'PUT',
  path: '/own-accounts/banks',
  access: 'owner',
  body: type({
    bank_accounts: size(array(TypedAccount), 0, MAX_BANK_ACCOUNTS),
    version: text(1, 64),
    password: typedPassword,
  }),
  reply: one(WireOwnAccounts),
} satisfies Endpoint

export const setUniqueRupiah = {
  method: 'PUT',
  path: '/own-accounts/unique-rupiah',
  access: 'owner',
  body: type({ is_on: boolean() }),
  reply: one(WireOwnAccounts),
} satisfies Endpoint
