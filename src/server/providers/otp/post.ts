import { codeOf } from '../../setup-error.ts'
import { DeliveryError } from './code-sender.ts'

interface Post {
  url: string
  authorization: string
  /** A form, or an object to send as JSON. */
  body: object
  timeoutMs: number
}

/** Never retried: a request that timed out may still have reached the phone, and each one is paid for. */
export async function post({
  url,
  authorization,
  body,
  timeoutMs,
}: Post): Promise<{ status: number; reply: unknown }> {
  const isForm = body instanceof URLSearchParams
  const signal = AbortSignal.timeout(timeoutMs)
  let status: number | undefined
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: {
        authorization,
        'content-type': isForm ? 'application/x-www-form-urlencoded' : 'application/json',
      },
      body: isForm ? body : JSON.stringify(body),
      redirect: 'manual',
      signal,
    })
    status = response.status
    return { status, reply: await response.json() }
  } catch (error) {
    if (signal.aborted) throw new DeliveryError('timed out')
    if (status) throw new DeliveryError(`HTTP ${status}, not JSON`)
    const cause = error instanceof Error ? codeOf(error.cause) : undefined
    throw new DeliveryError(`unreachable (${cause ?? 'no cause given'})`)
  }
}

export function refused(status: number, errorNumber: number | undefined): DeliveryError {
  return new DeliveryError(
    `HTTP ${status}, ${errorNumber === undefined ? 'unexpected reply' : `error ${errorNumber}`}`,
  )
}
