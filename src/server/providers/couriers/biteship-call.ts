import { type Infer, is, number, optional, type, unknown } from 'superstruct'
import type { Schema } from '../../../contract/endpoint.ts'
import { CourierFailure, CourierRefusal } from './courier.ts'
import type { CourierSettings } from './settings.ts'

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

export function biteshipCaller({ biteshipUrl, timeoutMs }: CourierSettings, apiKey: string): CallBiteship {
  return async (path, reply, body) => {
    const signal = AbortSignal.timeout(timeoutMs)
    const response = await fetch(`${biteshipUrl}${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { authorization: apiKey, ...(body && { 'content-type': 'application/json' }) },
      body: body && JSON.stringify(body),
      // A redirect would carry the key to wherever it led.
      redirect: 'manual',
      signal,
    }).catch(() => null)
    const json: unknown = await response?.json().catch(() => null)
    if (response?.ok && is(json, reply)) return json
    if (signal.aborted) throw new CourierFailure('Biteship: timed out')
    if (!response) throw new CourierFailure('Biteship: unreachable')
    const { status } = response
    if (status < 500 && status !== TOO_MANY_REQUESTS && !response.ok && is(json, ErrorReply)) {
      throw new BiteshipRefusal(status, json)
    }
    throw new CourierFailure(`Biteship: HTTP ${status}, ${json === null ? 'not JSON' : 'unexpected reply'}`)
  }
}
