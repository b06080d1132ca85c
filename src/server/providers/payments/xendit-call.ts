import { is, pattern, string, type Struct, type } from 'superstruct'
import { fetchJson } from '../fetch-json.ts'
import { GatewayError } from './gateway.ts'
import type { PaymentSettings } from './settings.ts'

const API_VERSION = '2024-11-11'
const Refusal = type({ error_code: pattern(string(), /^\w{1,80}$/) })
/** A timeout, a clash with a request still running, and a rate limit: none says that the thing was not done. */
const UNDECIDED = [408, 409, 429]

interface CallOptions {
  body?: object
  idempotencyKey?: string
}

type XenditCall = <Reply, Shape>(
  method: 'GET' | 'POST',
  path: string,
  reply: Struct<Reply, Shape>,
  options?: CallOptions,
) => Promise<Reply>

export function xenditHeaders(secretKey: string, path: string): Headers {
  const headers = new Headers({ authorization: `Basic ${btoa(`${secretKey}:`)}` })
  if (path.startsWith('/v3/')) headers.set('api-version', API_VERSION)
  return headers
}

export function xenditCaller(secretKey: string, { xenditUrl, timeoutMs }: PaymentSettings): XenditCall {
  return async (method, path, Reply, { body, idempotencyKey } = {}) => {
    const headers = xenditHeaders(secretKey, path)
    if (body) headers.set('content-type', 'application/json')
    if (idempotencyKey) headers.set('idempotency-key', idempotencyKey)
    const request = { method, headers, body: body && JSON.stringify(body), timeoutMs }

    const { status, ok, reply } = await fetchJson(
      xenditUrl + path,
      request,
      ({ description }) => new GatewayError(description),
    )
    if (ok && is(reply, Reply)) return reply
    if (!is(reply, Refusal)) throw new GatewayError(`HTTP ${status}, unexpected reply`)
    const isRefusal = status >= 400 && status < 500 && !UNDECIDED.includes(status)
    throw new GatewayError(`HTTP ${status}, ${reply.error_code}`, isRefusal)
  }
}
