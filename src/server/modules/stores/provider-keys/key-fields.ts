import { type Infer, object, optional, pattern, refine, string } from 'superstruct'
import type { Provider } from '../../../../contract/console/providers.ts'

/** Keys travel in headers and addresses, where a pasted space or line break would only fail later. */
const key = pattern(string(), /^[!-~]{1,1000}$/)

/** What each provider needs from a store. No field is an address: a store must not choose whom the server calls. */
export const KEY_FIELDS = {
  whatsapp: object({
    phone_number_id: pattern(string(), /^\d+$/),
    access_token: key,
    /** An approved template of the authentication category, and the language it was approved in. */
    template: key,
    language: key,
    /** The name under which `TRACKING_TEMPLATE` was approved, in that language. */
    tracking_template: optional(key),
    /** How many numbers Meta lets the business message in 24 hours, once it has raised that. */
    daily_limit: optional(pattern(string(), /^[1-9]\d{1,8}$/)),
  }),
  twilio: object({
    account_sid: pattern(string(), /^AC\w+$/),
    auth_token: key,
    /** A number, a sender name or a messaging service's SID. */
    from: pattern(string(), /^[ -~]{1,64}$/),
  }),
  citcall: object({ api_key: key }),
  xendit: object({
    secret_key: pattern(string(), /^xnd_(development|production)_[!-~]{1,1000}$/),
    callback_token: key,
  }),
  biteship: object({
    api_key: pattern(string(), /^biteship_(test|live)\.[!-~]{1,1000}$/),
    webhook_secret: key,
    /** Courier codes, with commas between. */
    couriers: optional(pattern(string(), /^\w+(,\w+)*$/)),
  }),
  pusher: object({
    app_id: pattern(string(), /^\d+$/),
    key,
    secret: key,
    /** It becomes part of one label under pusher.com. */
    cluster: pattern(string(), /^[a-z\d-]{1,20}$/),
  }),
  google_maps: refine(
    object({ server_key: optional(key), browser_key: optional(key), map_id: optional(key) }),
    'some_key',
    (keys) => Boolean(keys.server_key ?? keys.browser_key) || 'server_key or browser_key is needed',
  ),
}

export type KeysOf<Name extends Provider> = Infer<(typeof KEY_FIELDS)[Name]>

/** A provider without an entry is not set up. */
export type ProviderKeys = { [Name in Provider]?: KeysOf<Name> }
