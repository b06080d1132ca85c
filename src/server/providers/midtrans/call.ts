import { array, is, pattern, string, type Struct, type } from 'superstruct'
import { fetchJson } from '../fetch-json.ts'
import { GatewayError, type GatewaySettings } from '../payments/gateway.ts'

export interface MidtransKeys {
  server_key: string
  environment: 'sandbox' | 'production'
}

/** Snap, the hosted page, has a host of its own. */
export interface MidtransSettings extends GatewaySettings {
  urls: Record<MidtransKeys['environment'], { api: string; snap: string }>
}

interface Sent {
  body?: object
  hookUrl?: string | null
}

type MidtransCall = <Reply, Shape>(
  method: 'GET' | 'POST',
  path: string,
  reply: Struct<Reply, Shape>,
  sent?: Sent,
) => Promise<Reply>

const Coded = type({ status_code: pattern(string(), /^\d{3}$/) })
const SnapError = type({ error_messages: array(string()) })
/** The id has been used, perhaps by an earlier try whose reply was lost. */
const DUPLICATE = 406
/** This server's own code, as Snap gives only sentences. */
export const PAGE_GONE = 'page_gone'

export function midtransHeaders({ server_key: key }: MidtransKeys): Record<string, string> {
  return { accept: 'application/json', authorization: `Basic ${btoa(`${key}:`)}` }
}

/**
 * The status that counts is the one in the body, as an error may come inside HTTP 200. And a transaction is one
 * whatever the status: an expired one comes as 407.
 */
export function midtransCaller(keys: MidtransKeys, { urls, timeoutMs }: MidtransSettings): MidtransCall {
  const { api, snap } = urls[keys.environment]
  return async (method, path, Reply, { body, hookUrl } = {}) => {
    const headers = {
      ...midtransHeaders(keys),
      'content-type': 'application/json',
      ...(hookUrl && { 'x-override-notification': hookUrl }),
    }
    const { status, reply } = await fetchJson(
      (path.startsWith('/snap/') ? snap : api) + path,
      { method, headers, body: body && JSON.stringify(body), timeoutMs },
      (fault) => new GatewayError(fault.description, fault.status === 429 ? 'busy' : 'undecided'),
    )
    if (is(reply, Reply)) return reply
    throw failureOf(status, reply)
  }
}

function failureOf(httpStatus: number, reply: unknown): GatewayError {
  const status = is(reply, Coded) ? Number(reply.status_code) : httpStatus
  const message = `HTTP ${httpStatus}, status ${status}`
  if (status === 429) return new GatewayError(message, 'busy', '429')
  if (is(reply, SnapError) && /token (already cancel|not found)/i.test(reply.error_messages.join()))
    return new GatewayError(message, 'refused', PAGE_GONE)
  // 202 in the body is a denial. As an HTTP status alone, it means that the request is still being worked on.
  const isNo = is(reply, Coded) ? status === 202 || status >= 400 : is(reply, SnapError) && status >= 400
  const isFinal = isNo && status < 500 && status !== DUPLICATE
  return new GatewayError(message, isFinal ? 'refused' : 'undecided', String(status))
}
