import { is, pattern, string, type Struct, type } from 'superstruct'
import { fetchJson } from '../fetch-json.ts'
import { GatewayError, type GatewaySettings } from '../payments/gateway.ts'
import type { Reach } from '../provider.ts'

const API_VERSION = '2024-11-11'
const ErrorReply = type({ error_code: pattern(string(), /^\w{1,80}$/) })
/** A timeout, and a clash with an earlier request: neither says that the thing was not done. */
const UNDECIDED_STATUSES = [408, 409]
/** These come as HTTP 400, but mean "not now" or "perhaps already". */
const UNDECIDED_CODES = [
  'REFUND_IN_PROGRESS',
  'TEMPORARILY_UNAVAILABLE',
  'REFUND_TEMPORARILY_UNAVAILABLE',
  'REFUND_AMOUNT_EXCEEDED',
  'MAXIMUM_REFUND_AMOUNT_REACHED',
]

export type XenditSettings = Reach & GatewaySettings

type XenditCall = <Reply, Shape>(
  method: 'GET' | 'POST',
  path: string,
  reply: Struct<Reply, Shape>,
  body?: object,
) => Promise<Reply>

export function xenditHeaders(secretKey: string, path: string): Headers {
  const headers = new Headers({ authorization: `Basic ${btoa(`${secretKey}:`)}` })
  if (path.startsWith('/v3/')) headers.set('api-version', API_VERSION)
  return headers
}

export function xenditCaller(secretKey: string, { url, timeoutMs }: XenditSettings): XenditCall {
  return async (method, path, Reply, body) => {
    const headers = xenditHeaders(secretKey, path)
    if (body) headers.set('content-type', 'application/json')
    const request = { method, headers, body: body && JSON.stringify(body), timeoutMs }

    const { status, ok, reply } = await fetchJson(
      url + path,
      request,
      (fault) => new GatewayError(fault.description, outcomeOf(fault.status, '')),
    )
    if (ok && is(reply, Reply)) return reply
    const code = is(reply, ErrorReply) ? reply.error_code : ''
    throw new GatewayError(`HTTP ${status}, ${code || 'unexpected reply'}`, outcomeOf(status, code), code)
  }
}

function outcomeOf(status: number, code: string): GatewayError['outcome'] {
  if (status === 429 || code === 'PAYMENT_REQUEST_RATE_LIMITED') return 'busy'
  if (!code || UNDECIDED_STATUSES.includes(status) || UNDECIDED_CODES.includes(code)) return 'undecided'
  return status >= 400 && status < 500 ? 'refused' : 'undecided'
}
