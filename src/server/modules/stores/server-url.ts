import type { FastifyRequest } from 'fastify'
import type { Config } from '../../config.ts'

/** The server's public address, else the one that this request reached it by. */
export function serverUrl({ publicUrl }: Config, { protocol, host }: FastifyRequest): string {
  return publicUrl ?? `${protocol}://${host}`
}
