import type { ConnectionOutcome } from '../../contract/console/providers.ts'
import type { Platform } from '../platform/platform.ts'
import type { Probe } from './provider.ts'
import { type ProviderId, type ProviderKeys, PROVIDERS, type SettingsById } from './registry.ts'

const BUSY = [408, 429]

type Caller = Pick<Platform, 'clock' | 'log'> & { config: SettingsById }

/** Null when there are no keys, or no free way to test them. */
export function probeOf({ config, clock }: Caller, keys: ProviderKeys, id: ProviderId): Probe | null {
  return keys[id] ? PROVIDERS[id].probe(keys[id], config[id], clock()) : null
}

/** The provider's reply is never passed on or logged, as it may quote the key. */
export async function testConnection(
  { config, log }: Caller,
  provider: ProviderId,
  { url, headers, notFound, statusIn }: Probe,
): Promise<ConnectionOutcome> {
  const signal = AbortSignal.timeout(config[provider].timeoutMs)
  const response = await fetch(url, { headers, redirect: 'manual', signal }).catch(() => null)
  const reply = await response?.text().catch(() => '')
  const status = statusIn?.(reply ?? '') ?? response?.status ?? 0
  log.info({ provider, status }, 'connection tested')
  const isOk = status >= 200 && status < 300
  if (isOk || (status === 404 && notFound && reply?.includes(`"${notFound}"`))) return 'accepted'
  return status >= 400 && status < 500 && !BUSY.includes(status) ? 'refused' : 'unreachable'
}
