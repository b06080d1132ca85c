import { array, boolean, enums, type Infer, integer, nullable, pattern, string, type } from 'superstruct'
import { MAX_NAME_LENGTH } from '../../domain/limits.ts'
import { OWN_SWITCHES } from '../../domain/payments/payment-switches.ts'
import type { Endpoint } from '../endpoint.ts'
import { one, text } from '../fields.ts'
import { photoHash } from './photos.ts'

export const MAX_DESCRIPTION_LENGTH = 2000
export const MAX_SITES = 50
export const HEX_COLOR = /^#[\da-fA-F]{6}$/

export const WireSettings = type({
  name: text(1, MAX_NAME_LENGTH),
  description: text(0, MAX_DESCRIPTION_LENGTH),
  email: text(0, 254),
  phone: text(0, 40),
  logo: nullable(photoHash),
  primary_color: pattern(string(), HEX_COLOR),
  accent_color: pattern(string(), HEX_COLOR),
  currency_id: pattern(string(), /^[A-Z]{3}$/),
  strong_passwords: boolean(),
  bca_transfers: boolean(),
  qr_payments: boolean(),
  version: text(1, 64),
})
export type WireSettings = Infer<typeof WireSettings>

const settingsReply = type({ data: WireSettings, currency_fixed: boolean() })

const theSettings = { path: '/settings', access: 'owner', reply: settingsReply } as const

export const getSettings = { ...theSettings, method: 'GET' } satisfies Endpoint

export const saveSettings = { ...theSettings, method: 'PUT', body: WireSettings } satisfies Endpoint

/** A domain that is not served until DNS has this TXT record. */
const WireDomainClaim = type({ domain: string(), record_name: string(), record_value: string() })
export type WireDomainClaim = Infer<typeof WireDomainClaim>

export const WireSites = type({
  server_url: string(),
  hosted_url: string(),
  origins: array(string()),
  /** Those that are served. */
  domains: array(string()),
  domain_claims: array(WireDomainClaim),
})
export type WireSites = Infer<typeof WireSites>

export const getSites = {
  method: 'GET',
  path: '/sites',
  access: 'owner',
  reply: one(WireSites),
} satisfies Endpoint

const siteKind = type({ kind: enums(['origins', 'domains']) })
export type SiteKind = Infer<typeof siteKind>['kind']

/** `address` is as typed, and `added` is as stored. Adding one that is there changes nothing. A domain is only claimed. */
export const addSite = {
  method: 'POST',
  path: '/sites/:kind',
  access: 'owner',
  params: siteKind,
  body: type({ address: text(1, 2000) }),
  reply: type({ data: WireSites, added: string() }),
} satisfies Endpoint

const ProofOutcome = enums(['proven', 'not_found', 'wrong_value', 'lookup_failed'])
export type ProofOutcome = Infer<typeof ProofOutcome>

/** Looks for a claim's record, and serves the domain if it is right. One that is served already is `proven`. */
export const checkDomain = {
  method: 'POST',
  path: '/sites/domains/check',
  access: 'owner',
  body: type({ domain: text(1, 260) }),
  reply: type({ data: WireSites, outcome: ProofOutcome }),
} satisfies Endpoint

export const removeSite = {
  method: 'DELETE',
  path: '/sites/:kind',
  access: 'owner',
  params: siteKind,
  query: type({ address: text(1, 2000) }),
  reply: one(WireSites),
} satisfies Endpoint

/** How far the store is from trading. */
export const WireSetup = type({
  mode: enums(['test', 'live']),
  has_outlet: boolean(),
  /** Something is published, and offered by an outlet. */
  has_products: boolean(),
  /** The store's own QRIS and bank accounts, where they are saved and switched on. */
  own_methods: array(enums(OWN_SWITCHES)),
  /** The kind of key that each has, if any. */
  payment_keys: nullable(enums(['test', 'live'])),
  courier_keys: nullable(enums(['test', 'live'])),
  sends_codes: boolean(),
  cash_only: boolean(),
  /** An allowed origin or a domain. */
  has_site: boolean(),
  has_orders: boolean(),
  /** What going live would discard. */
  test_orders: integer(),
  test_customers: integer(),
  /** What it would keep, as real money was received for them. */
  kept_orders: integer(),
  embedded_database: boolean(),
})
export type WireSetup = Infer<typeof WireSetup>

export const getSetup = {
  method: 'GET',
  path: '/setup',
  access: 'owner',
  reply: one(WireSetup),
} satisfies Endpoint

/** Whether the store trades without a gateway. If not, and it has no keys, test mode simulates one. */
export const setCashOnly = {
  method: 'PUT',
  path: '/setup/cash-only',
  access: 'owner',
  body: type({ cash_only: boolean() }),
  reply: one(WireSetup),
} satisfies Endpoint

/** One-way. `confirm` is the store's id. For a store that is live already, it changes nothing. */
export const goLive = {
  method: 'POST',
  path: '/setup/live',
  access: 'owner',
  body: type({ confirm: text(1, 64) }),
  reply: one(WireSetup),
} satisfies Endpoint
