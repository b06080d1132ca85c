import type { LogLevel } from './logger.ts'

export interface ServerConfig {
  port: number
  host: string
  /** An origin, with no slash at the end. */
  publicUrl: string | null
  databaseUrl: string | null
  dataFolder: string
  secret: string | null
  /** Addresses of reverse proxies whose `X-Forwarded-*` headers are believed. */
  trustedProxies: string | null
  /** Only of proxies that the operator named. Many pass on whatever `X-Forwarded-Host` a caller sends. */
  trustsForwardedHost: boolean
  /** Asked for the records that prove domains, and for webhooks' hosts. Null for the machine's own. */
  dnsServers: string[] | null
  /** What each store may fill with each kind of picture, on a server with several. Null for no limit. */
  pictureBytes: number | null
  logLevel: LogLevel | null
  /** While this file exists, an upgrade is trying the server out, and it stays closed. */
  holdFile: string | null
  /** Holds the built storefront, console and sample store. */
  distFolder: string
}
