import { type Infer, is, string, type } from 'superstruct'
import type { Schema } from '../../../contract/endpoint.ts'
import { MapsFailure } from './provider.ts'

interface JsonRequest<Reply extends Schema> {
  /** Names the provider in the log. */
  service: string
  url: string
  query?: Record<string, string | number | undefined>
  headers?: Record<string, string>
  /** Makes it a POST. */
  body?: object
  reply: Reply
  timeoutMs: number
}

const GoogleError = type({ error: type({ status: string() }) })

/** Every failure is a `MapsFailure`. Fetch's own errors are dropped, since they may quote the address. */
export async function requestJson<Reply extends Schema>(request: JsonRequest<Reply>): Promise<Infer<Reply>> {
  const { service, query = {}, body } = request
  const url = new URL(request.url)
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) url.searchParams.set(name, String(value))
  }
  const signal = AbortSignal.timeout(request.timeoutMs)
  const response = await fetch(url, {
    method: body ? 'POST' : 'GET',
    headers: {
      'user-agent': 'Etalase',
      ...(body && { 'content-type': 'application/json' }),
      ...request.headers,
    },
    body: body && JSON.stringify(body),
    // A redirect would carry the key to wherever it led.
    redirect: 'manual',
    signal,
  }).catch(() => null)
  const json: unknown = await response?.json().catch(() => null)
  if (response?.ok && is(json, request.reply)) return json
  if (!response || signal.aborted)
    throw new MapsFailure(service, 0, signal.aborted ? 'TIMEOUT' : 'UNREACHABLE')
  // Routes streams its reply, and so wraps even an error in a list.
  const [first]: unknown[] = [json].flat()
  throw new MapsFailure(service, response.status, is(first, GoogleError) && first.error.status)
}
