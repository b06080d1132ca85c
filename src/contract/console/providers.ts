import {
  array,
  boolean,
  define,
  enums,
  type Infer,
  nullable,
  optional,
  record,
  string,
  type,
} from 'superstruct'
import type { Locale } from '../../domain/locale.ts'
import type { Endpoint } from '../endpoint.ts'
import { one, text } from '../fields.ts'
import { typedPassword } from './shift.ts'

/** The server's registry has the values of these two, and gives them to the OpenAPI document. */
export const ProviderId = define<string>('provider', (value) => typeof value === 'string')
export const GatewayId = define<string>('gateway', (value) => typeof value === 'string')

type Wording = Record<Locale, string>

export interface KeyField {
  label: Wording
  hint: Wording
  optional?: true
  /** For a field that is picked and not typed: its values, with their labels. */
  choices?: Record<string, Wording>
}

/** The part of a provider's declaration from which the console draws its page. */
export interface ProviderForm {
  name: string
  /** Its title in the list of services. */
  purpose: Wording
  about: Wording
  fields: Record<string, KeyField>
  /** Optional fields, of which one at least must be filled in. */
  needsOneOf?: string[]
  /** Says where to paste the hook's address. */
  hook?: { hint: Wording }
}

/** It says which fields hold something, and never what. */
export const WireProvider = type({
  provider: ProviderId,
  /** `wrong_mode` is a production key in a test store, or the reverse. `unreadable` was saved under another secret. */
  state: enums(['none', 'ready', 'wrong_mode', 'unreadable']),
  saved_fields: array(string()),
  webhook_url: nullable(string()),
  testable: boolean(),
  version: string(),
})
export type WireProvider = Infer<typeof WireProvider>

export const listProviders = {
  method: 'GET',
  path: '/providers',
  access: 'owner',
  reply: type({ data: array(WireProvider), can_save: boolean() }),
} satisfies Endpoint

const params = type({ provider: ProviderId })

/** The `data` of a refusal to save them. */
export const KeyFaults = type({ fields: array(string()) })

const theProvider = { path: '/providers/:provider', access: 'owner', params } as const

/** The owner's own. A payment gateway's keys need it, as they decide where money goes. */
const password = optional(typedPassword)

/** A field that is left out keeps its value, and an empty one loses it. */
export const saveKeys = {
  ...theProvider,
  method: 'PUT',
  body: type({ keys: record(text(1, 40), text(0, 1100)), version: text(1, 64), password }),
  reply: one(WireProvider),
} satisfies Endpoint

export const removeKeys = {
  ...theProvider,
  method: 'DELETE',
  body: optional(type({ password })),
  reply: one(WireProvider),
} satisfies Endpoint

/** Which gateway takes new payments, of those whose keys are saved. What is already open stays where it began. */
export const chooseGateway = {
  method: 'PUT',
  path: '/payment-gateway',
  access: 'owner',
  body: type({ gateway: GatewayId, password: typedPassword }),
  reply: one(type({ gateway: GatewayId })),
} satisfies Endpoint

export const ConnectionOutcome = enums(['accepted', 'refused', 'unreachable'])
export type ConnectionOutcome = Infer<typeof ConnectionOutcome>

/** Makes one free, read-only call with the saved keys. */
export const testKeys = {
  method: 'POST',
  path: '/providers/:provider/test',
  access: 'owner',
  params,
  reply: one(type({ outcome: ConnectionOutcome })),
} satisfies Endpoint
