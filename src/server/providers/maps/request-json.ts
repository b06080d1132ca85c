import { type Infer, is, string, type } from 'superstruct'
import type { Schema } from '../../../contract/endpoint.ts'
import { fetchJson } from '../fetch-json.ts'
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

/** Every failure is a `MapsFailure`. */
export async function requestJson<Reply extends Schema>(request: JsonRequest<Reply>): Promise<Infer<Reply>> {
  const { service, query = {}, body, timeoutMs } = request
  const url = new URL(request.url)
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) url.searchParams.set(name, String(value))
  }
  const headers = {
    'user-agent': 'Etalase',
    ...(body && { 'content-type': 'application/json' }),
    ...request.headers,
  }
  const { status, ok, reply } = await fetchJson(
    url,
    { method: body ? 'POST' : 'GET', headers, body: body && JSON.stringify(body), timeoutMs },
    (fault) => new MapsFailure(service, fault.status, fault.code),
  )
  if (ok && is(reply, request.reply)) return reply
  // Routes streams its reply, and so wraps even an error in a list.
  const [first]: unknown[] = [reply].flat()
  throw new MapsFailure(service, status, is(first, GoogleError) && first.error.status)
}
