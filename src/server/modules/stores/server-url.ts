import type { FastifyRequest } from 'fastify'
import type { Config } from '../services.ts'
import type { Store } from './stores.ts'

/** The server's public address, else the one that this request reached it by. */
export function serverUrl({ publicUrl }: Config, { protocol, host }: FastifyRequest): string {
  return publicUrl ?? `${protocol}://${host}`
}

/** The hosted page's one address for sharing, with no slash at the end: its first domain in the alphabet, if it has any. */
export function hostedUrl<Server extends string | null>(
  { domains, urlId }: Store,
  server: Server,
): string | Server {
  const [domain] = domains.toSorted()
  if (domain) return `https://${domain}`
  return server && `${server}/s/${urlId}`
}
