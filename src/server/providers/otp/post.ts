import { fetchJson, type JsonAnswer } from '../fetch-json.ts'
import { DeliveryError } from './code-sender.ts'

interface Post {
  url: string
  authorization: string
  /** A form, or an object to send as JSON. */
  body: object
  timeoutMs: number
}

/** Never retried: a request that timed out may still have reached the phone, and each one is paid for. */
export function post({ url, authorization, body, timeoutMs }: Post): Promise<JsonAnswer> {
  const isForm = body instanceof URLSearchParams
  const headers = {
    authorization,
    'content-type': isForm ? 'application/x-www-form-urlencoded' : 'application/json',
  }
  const request = { method: 'POST', headers, body: isForm ? body : JSON.stringify(body), timeoutMs }
  return fetchJson(url, request, ({ description }) => new DeliveryError(description))
}

export function refused(status: number, errorNumber: number | undefined): DeliveryError {
  return new DeliveryError(
    `HTTP ${status}, ${errorNumber === undefined ? 'unexpected reply' : `error ${errorNumber}`}`,
  )
}
