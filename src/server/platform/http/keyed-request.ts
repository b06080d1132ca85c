import type { FastifyRequest } from 'fastify'
import { is } from 'superstruct'
import { type Endpoint, IdempotencyKey, KEY_HEADER, type RequestPart } from '../../../contract/endpoint.ts'
import { sha256 } from '../secrets/tokens.ts'
import { invalidField } from './api-error.ts'

export function keyIn(request: FastifyRequest): string | undefined {
  const key = request.headers[KEY_HEADER]
  if (key === undefined || is(key, IdempotencyKey)) return key
  throw invalidField(KEY_HEADER, {
    en: 'must have 1 to 200 ASCII characters, without spaces',
    id: 'harus 1 sampai 200 karakter ASCII, tanpa spasi',
  })
}

/** The same for two requests that ask the same, in any language and with their fields in any order. */
export async function fingerprintOf(
  { method, path }: Endpoint,
  { params, query, body }: Partial<Record<RequestPart, unknown>>,
): Promise<string> {
  return sha256(JSON.stringify([method, path, await canonical({ params, query, body })]))
}

async function canonical(value: unknown): Promise<unknown> {
  if (value instanceof Blob) return sha256(await value.bytes())
  if (typeof value !== 'object' || value === null) return value
  const fields = Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1))
  return Promise.all(fields.map(async ([name, field]) => [name, await canonical(field)]))
}
