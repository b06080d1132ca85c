import { createHash } from 'node:crypto'
import type { KeysOf } from '../../modules/stores/provider-keys/key-fields.ts'
import type { RealtimeSettings } from '../../platform/realtime/settings.ts'
import { sign } from '../../platform/realtime/signatures.ts'

interface Trigger {
  event: string
  channels: string[]
  at: number
}

export function pusherSocketUrl(keys: KeysOf<'pusher'>, settings: RealtimeSettings): string {
  return settings.pusherSocketUrl.replace('{cluster}', keys.cluster)
}

/** For a GET, or with a body, a POST. */
export function signedPusherUrl(
  keys: KeysOf<'pusher'>,
  settings: RealtimeSettings,
  { resource, body, at }: { resource: string; body?: string; at: number },
): string {
  const path = `/apps/${keys.app_id}/${resource}`
  // The signature covers these in alphabetical order, unescaped.
  const query = {
    auth_key: keys.key,
    auth_timestamp: String(Math.floor(at / 1000)),
    auth_version: '1.0',
    ...(body && { body_md5: createHash('md5').update(body).digest('hex') }),
  }
  const pairs = Object.entries(query).map(([name, value]) => `${name}=${value}`)
  const signature = sign(keys, [body ? 'POST' : 'GET', path, pairs.join('&')].join('\n'))
  const search = new URLSearchParams({ ...query, auth_signature: signature })
  return `${settings.pusherApiUrl.replace('{cluster}', keys.cluster)}${path}?${search.toString()}`
}

/** Sends an event with no data through hosted Pusher. */
export async function triggerOnPusher(
  keys: KeysOf<'pusher'>,
  settings: RealtimeSettings,
  { event, channels, at }: Trigger,
): Promise<void> {
  const body = JSON.stringify({ name: event, channels, data: '{}' })
  const response = await fetch(signedPusherUrl(keys, settings, { resource: 'events', body, at }), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
    redirect: 'manual',
    signal: AbortSignal.timeout(settings.timeoutMs),
  })
  await response.body?.cancel()
  if (!response.ok) throw new Error(`Pusher answered HTTP ${response.status}`)
}
