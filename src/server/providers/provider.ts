import type { IncomingHttpHeaders } from 'node:http'
import type { KeyField, ProviderForm } from '../../contract/console/providers.ts'
import type { Localized } from '../platform/text/localized.ts'
import type { BookingNotice } from './couriers/courier.ts'
import type { Gateway, GatewaySettings, GatewayTerms, PaymentNotice } from './payments/gateway.ts'

/** Where a provider answers, and how long it is waited for. A store has no say; tests point it at a stand-in. */
export interface Reach {
  url: string
  timeoutMs: number
}

interface CheckedField extends KeyField {
  format?: RegExp
  /** Whether its value agrees with the other fields. */
  fits?: (keys: Record<string, unknown>) => boolean
}

/** A service that a store connects with keys of its own. */
export interface Provider<Keys, Settings = Reach> extends ProviderForm {
  /** No field is an address: a store must not choose whom the server calls. */
  fields: Record<keyof Keys & string, CheckedField>
  /** For one that issues keys for trying and keys for trading: the field that tells which, and how it starts. */
  modes?: { field: keyof Keys & string; test: string; live: string }
  /** The defaults. Code reads them from the server's configuration, under the provider's id. */
  settings: Settings
  /** The connection test, or null if these keys have none. */
  probe: (keys: Keys, settings: Settings, now: number) => Probe | null
  hook?: Hook<Keys>
}

export interface GatewayProvider<Keys, Settings extends GatewaySettings>
  extends Provider<Keys, Settings>, GatewayTerms {
  modes: NonNullable<Provider<Keys>['modes']>
  connect: (keys: Keys, settings: Settings) => Gateway
}

/** A GET that costs nothing and changes nothing. */
export interface Probe {
  url: string
  headers?: Headers | Record<string, string>
  /** The provider's code for "no such thing", which it gives only to a key that it has let in. */
  notFound?: string
  /** For a provider that puts errors inside HTTP 200: the status that a reply's text gives, if it gives one. */
  statusIn?: (reply: string) => number | undefined
}

/** What the provider posts to `/hooks/{provider}/{store}`. */
export interface Hook<Keys> {
  hint: Localized
  /** The dashboard is only trying the address. It gets the reply, with or without a secret. */
  isPing?: (body: unknown) => boolean
  isGenuine: (request: { headers: IncomingHttpHeaders; body: unknown }, keys: Keys) => boolean
  /** Null for anything that changes nothing here. */
  parse: (body: unknown) => PaymentNotice | BookingNotice | null
  reply: object
}
