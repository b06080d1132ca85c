import { type Infer, is, number, optional, type, unknown } from 'superstruct'
import type { Schema } from '../../../contract/endpoint.ts'
import { CourierFailure, CourierRefusal } from '../couriers/courier.ts'
import { fetchJson } from '../fetch-json.ts'
import type { Reach } from '../provider.ts'

export type CallBiteship = <Reply extends Schema>(
  path: string,
  reply: Reply,
  /** Makes it a POST. */
  body?: object,
) => Promise<Infer<Reply>>

const ErrorReply = type({ code: number(), details: optional(unknown()) })
const TOO_MANY_REQUESTS = 429

export class BiteshipRefusal extends CourierRefusal {
  readonly code: number
  readonly details: unknown

  constructor(status: number, { code, details }: Infer<typeof ErrorReply>) {
    super(`Biteship: HTTP ${status}, error ${code}`)
    this.code = code
    this.details = details
  }
}

export function biteshipCaller({ url, timeoutMs }: Reach, apiKey: string): CallBiteship {
  return async (path, Reply, body) => {
    const request = {
      method: body ? 'POST' : 'GET',
      headers: { authorization: apiKey, ...(body && { 'content-type': 'application/json' }) },
      body: body && JSON.stringify(body),
      timeoutMs,
    }
    const { status, ok, reply } = await fetchJson(
      url + path,
      request,
      ({ description }) => new CourierFailure(`Biteship: ${description}`),
    )
    if (ok && is(reply, Reply)) return reply
    if (!ok && status < 500 && status !== TOO_MANY_REQUESTS && is(reply, ErrorReply))
      throw new BiteshipRefusal(status, reply)
    throw new CourierFailure(`Biteship: HTTP ${status}, unexpected reply`)
  }
}
