import { isIP } from 'node:net'
import { join, resolve } from 'node:path'
import type { Config } from '../modules/services.ts'
import { isLoopback } from '../platform/http/address.ts'
import { LOG_LEVELS, type LogLevel } from '../platform/logger.ts'
import { packageRoot } from '../platform/paths.ts'
import { REALTIME_SETTINGS } from '../platform/realtime/settings.ts'
import { SetupError } from '../platform/setup-error.ts'
import { readMapsConfig, type ReadVariable } from '../providers/maps/maps-config.ts'
import { DEFAULT_SETTINGS } from '../providers/registry.ts'
import { PUSH_SETTINGS } from '../providers/web-push/push-services.ts'
import { parseNetworks, WEBHOOK_TIMEOUT_MS } from '../providers/webhooks/receiver-address.ts'

const MIN_SECRET_LENGTH = 16
const PICTURES_MB = 500

/** An empty variable counts as unset. All the bad ones are named at once. */
export function readConfig(env: Record<string, string | undefined>): Config {
  const faults: string[] = []
  const read: ReadVariable = (name, parse) => {
    const text = env[name]?.trim()
    try {
      return text ? parse(text) : null
    } catch (error) {
      if (!(error instanceof SetupError)) throw error
      faults.push(error.message)
      return null
    }
  }
  const host = read('HOST', parseHost) ?? '127.0.0.1'
  const namedProxies = read('ETALASE_TRUST_PROXY', parseProxies)
  // Other machines can reach a server on loopback only through a proxy on this one.
  const proxies = namedProxies ?? (isLoopback(host) ? 'loopback' : 'none')
  const picturesMb = read('ETALASE_PICTURES_MB', parsePicturesMb) ?? PICTURES_MB
  const config: Config = {
    port: read('PORT', parsePort) ?? 4000,
    host,
    publicUrl: read('PUBLIC_URL', parsePublicUrl),
    databaseUrl: read('DATABASE_URL', parseDatabaseUrl),
    dataFolder: resolve(read('ETALASE_DATA', String) ?? '.etalase'),
    secret: read('ETALASE_SECRET', parseSecret),
    trustedProxies: proxies === 'none' ? null : proxies,
    trustsForwardedHost: namedProxies !== null && namedProxies !== 'none',
    dnsServers: read('ETALASE_DNS', parseDnsServers),
    pictureBytes: picturesMb === 'none' ? null : picturesMb * 1024 * 1024,
    logLevel: read('ETALASE_LOG', parseLogLevel),
    holdFile: read('ETALASE_HOLD', String),
    distFolder: join(packageRoot(), 'dist'),
    maps: readMapsConfig(read),
    ...DEFAULT_SETTINGS,
    push: PUSH_SETTINGS,
    realtime: REALTIME_SETTINGS,
    webhooks: {
      networks: read('ETALASE_WEBHOOK_NETWORKS', parseNetworks) ?? [],
      timeoutMs: WEBHOOK_TIMEOUT_MS,
    },
  }
  if (faults.length > 0) throw new SetupError(faults.join(' '))
  return config
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text)
  throw new SetupError(`PORT must be a number from 0 to 65535, not ${JSON.stringify(text)}.`)
}

function parseHost(text: string): string {
  if (isIP(text) || /^[a-z][\w.-]*$/i.test(text)) return text
  throw new SetupError(
    `HOST must be an address or name of this machine, such as 0.0.0.0, not ${JSON.stringify(text)}.`,
  )
}

function parsePublicUrl(text: string): string {
  const url = URL.parse(text)
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin
  throw new SetupError(
    'PUBLIC_URL must be an http or https address with no path, such as https://shop.example.',
  )
}

function parseDatabaseUrl(text: string): string {
  if (/^postgres(ql)?:\/\//.test(text)) return text
  throw new SetupError('DATABASE_URL must look like postgres://user:password@host:5432/database.')
}

function parseSecret(text: string): string {
  if (text.length >= MIN_SECRET_LENGTH) return text
  throw new SetupError(`ETALASE_SECRET must be at least ${MIN_SECRET_LENGTH} characters long.`)
}

function parseProxies(text: string): string {
  const isProxy = (entry: string): boolean => {
    const [, address = '', bits = '1'] = /^([^/%]+)(?:\/(\d+))?$/.exec(entry.trim()) ?? []
    const maxBits = isIP(address) === 4 ? 32 : 128
    return isIP(address) ? Number(bits) >= 1 && Number(bits) <= maxBits : entry.trim() === 'loopback'
  }
  if (text === 'none' || text.split(',').every(isProxy)) return text
  throw new SetupError(
    `ETALASE_TRUST_PROXY must list addresses, CIDR ranges or "loopback", or be "none", not ${JSON.stringify(text)}.`,
  )
}

function parseDnsServers(text: string): string[] {
  const servers = text.split(',').map((entry) => entry.trim())
  const isServer = (entry: string): boolean => {
    const [, v4, v6, port = '53'] = /^(?:([\d.]+)|\[(.+)\]):(\d+)$/.exec(entry) ?? []
    return isIP(v4 ?? v6 ?? entry) !== 0 && Number(port) >= 1 && Number(port) <= 65_535
  }
  if (servers.every(isServer)) return servers
  throw new SetupError(
    `ETALASE_DNS must list IP addresses, each with a port or none, not ${JSON.stringify(text)}.`,
  )
}

function parsePicturesMb(text: string): number | 'none' {
  if (text === 'none') return text
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text)
  throw new SetupError(
    `ETALASE_PICTURES_MB must be a number of megabytes, or "none", not ${JSON.stringify(text)}.`,
  )
}

function parseLogLevel(text: string): LogLevel {
  const level = LOG_LEVELS.find((each) => each === text)
  if (level) return level
  throw new SetupError(`ETALASE_LOG must be one of ${LOG_LEVELS.join(', ')}, not ${JSON.stringify(text)}.`)
}
