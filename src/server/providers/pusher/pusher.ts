import { createHash } from 'node:crypto'
import { sign } from '../../platform/realtime/signatures.ts'
import type { Reach } from '../provider.ts'

export type PusherKeys = Record<'app_id' | 'key' | 'secret' | 'cluster', string>
/** In both addresses, `{cluster}` stands for the store's. */
export type PusherSettings = Reach & { socketUrl: string }

interface Trigger {
  event: string
  channels: string[]
  at: number
}

export function pusherSocketUrl(keys: PusherKeys, settings: PusherSettings): string {
  return settings.socketUrl.replace('{cluster}', keys.cluster)
}

/** For a GET, or with a body, a POST. */
export function signedPusherUrl(
  keys: PusherKeys,
  settings: PusherSettings,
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
  return `${settings.url.replace('{cluster}', keys.cluster)}${path}?${search.toString()}`
}

/** Sends an event with no data through hosted Pusher. */
export async function triggerOnPusher(
  keys: PusherKeys,
  settings: PusherSettings,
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
