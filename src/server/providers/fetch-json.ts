import { codeOf } from '../platform/setup-error.ts'

/** Why no JSON came back. It is safe to log, unlike fetch's own error, which may quote an address with a key in it. */
interface Fault {
  code: 'TIMEOUT' | 'UNREACHABLE' | 'BAD_REPLY'
  /** 0 if there was no answer. */
  status: number
  description: string
}

export interface JsonAnswer {
  status: number
  ok: boolean
  reply: unknown
}

/** A provider's answer, whatever its status. Never retries: only the caller knows what is safe to repeat. */
export async function fetchJson(
  url: string | URL,
  { timeoutMs, ...request }: RequestInit & { timeoutMs: number },
  toError: (fault: Fault) => Error,
): Promise<JsonAnswer> {
  const signal = AbortSignal.timeout(timeoutMs)
  let status = 0
  try {
    // A redirect would carry the key to wherever it led.
    const response = await fetch(url, { ...request, redirect: 'manual', signal })
    status = response.status
    return { status, ok: response.ok, reply: await response.json() }
  } catch (error) {
    if (signal.aborted) throw toError({ code: 'TIMEOUT', status: 0, description: 'timed out' })
    if (status) throw toError({ code: 'BAD_REPLY', status, description: `HTTP ${status}, not JSON` })
    const cause = error instanceof Error ? codeOf(error.cause) : undefined
    throw toError({ code: 'UNREACHABLE', status, description: `unreachable (${cause ?? 'no cause given'})` })
  }
}
