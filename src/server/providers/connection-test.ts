import { randomUUID } from 'node:crypto'
import type { ConnectionOutcome, Provider } from '../../contract/console/providers.ts'
import type { Config, Services } from '../modules/services.ts'
import type { KeysOf, ProviderKeys } from '../modules/stores/provider-keys/key-fields.ts'
import { signedPusherUrl } from './pusher/pusher.ts'
import { xenditHeaders } from './xendit/call.ts'

/** A GET that costs nothing and changes nothing, at an address from the server's own settings. */
interface Probe {
  url: string
  headers?: Headers | Record<string, string>
  timeoutMs: number
  /** The provider's code for "no such thing", which it gives only to a key that it has let in. */
  notFound?: string
}

/** The place in Google's own examples. */
const SAMPLE_PLACE = 'ChIJN1t_tDeuEmsRUsoyG83frY4'
const BUSY = [408, 429]

/** Citcall has none, because its only call rings a phone. */
const PROBES: { [Name in Provider]?: (keys: KeysOf<Name>, config: Config, now: number) => Probe } = {
  // Reading the balance would need a permission that a shop's key should not have.
  xendit(keys, { payments: { xenditUrl, timeoutMs } }) {
    const path = `/v3/payment_requests/pr-${randomUUID()}`
    return {
      url: xenditUrl + path,
      headers: xenditHeaders(keys.secret_key, path),
      timeoutMs,
      notFound: 'DATA_NOT_FOUND',
    }
  },
  biteship: (keys, { couriers: { biteshipUrl, timeoutMs } }) => ({
    url: `${biteshipUrl}/couriers`,
    headers: { authorization: keys.api_key },
    timeoutMs,
  }),
  whatsapp: (keys, { codeProviders: { whatsappUrl, timeoutMs } }) => ({
    url: `${whatsappUrl}/${keys.phone_number_id}`,
    headers: { authorization: `Bearer ${keys.access_token}` },
    timeoutMs,
  }),
  twilio: (keys, { codeProviders: { twilioUrl, timeoutMs } }) => ({
    url: `${twilioUrl}/Accounts/${keys.account_sid}.json`,
    headers: { authorization: `Basic ${btoa(`${keys.account_sid}:${keys.auth_token}`)}` },
    timeoutMs,
  }),
  // Google does not bill for a place's id alone.
  google_maps: (keys, { maps: { google, timeoutMs } }) => ({
    url: `${google.places}/v1/places/${SAMPLE_PLACE}`,
    headers: { 'x-goog-api-key': keys.server_key ?? '', 'x-goog-fieldmask': 'id' },
    timeoutMs,
    notFound: 'NOT_FOUND',
  }),
  pusher: (keys, { realtime }, at) => ({
    url: signedPusherUrl(keys, realtime, { resource: 'channels', at }),
    timeoutMs: realtime.timeoutMs,
  }),
}

export function canTest(keys: ProviderKeys, provider: Provider): boolean {
  // Google's other key works only from a browser.
  if (provider === 'google_maps') return keys.google_maps?.server_key !== undefined
  return keys[provider] !== undefined && provider in PROBES
}

/** The provider's reply is never passed on or logged, as it may quote the key. */
export async function testConnection<Name extends Provider>(
  { config, clock, log }: Services,
  keys: ProviderKeys,
  provider: Name,
): Promise<ConnectionOutcome> {
  const own: KeysOf<Name> | undefined = keys[provider]
  const probe = own && PROBES[provider]?.(own, config, clock())
  if (!probe) throw new Error(`There is no connection test for ${provider}`)
  const { url, headers, timeoutMs, notFound } = probe
  const signal = AbortSignal.timeout(timeoutMs)
  const response = await fetch(url, { headers, redirect: 'manual', signal }).catch(() => null)
  const reply = await response?.text().catch(() => '')
  const status = response?.status ?? 0
  log.info({ provider, status }, 'connection tested')
  if (response?.ok || (status === 404 && notFound && reply?.includes(`"${notFound}"`))) return 'accepted'
  return status >= 400 && status < 500 && !BUSY.includes(status) ? 'refused' : 'unreachable'
}
