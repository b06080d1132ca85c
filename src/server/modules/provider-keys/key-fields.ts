import { type Infer, object, optional, pattern, refine, string } from 'superstruct'

/** Keys travel in headers and addresses, where a pasted space or line break would only fail later. */
const key = pattern(string(), /^[!-~]{1,1000}$/)

/** What each provider needs from a store. */
export const KEY_FIELDS = {
  whatsapp: object({
    phone_number_id: pattern(string(), /^\d+$/),
    access_token: key,
    /** An approved template of the authentication category, and the language it was approved in. */
    template: key,
    language: key,
  }),
  twilio: object({
    account_sid: pattern(string(), /^AC\w+$/),
    auth_token: key,
    /** A number, a sender name or a messaging service's SID. */
    from: pattern(string(), /^[ -~]{1,64}$/),
  }),
  citcall: object({ api_key: key }),
  google_maps: refine(
    object({ server_key: optional(key), browser_key: optional(key), map_id: optional(key) }),
    'some_key',
    (keys) => Boolean(keys.server_key ?? keys.browser_key) || 'server_key or browser_key is needed',
  ),
}

export type Provider = keyof typeof KEY_FIELDS
export type KeysOf<Name extends Provider> = Infer<(typeof KEY_FIELDS)[Name]>

export const PROVIDERS = Object.keys(KEY_FIELDS) as Provider[]
