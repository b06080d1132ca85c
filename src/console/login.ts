import { atom, type ReadableAtom } from 'nanostores'
import { hasTag } from '../contract/api-error.ts'

/** One stay in the console, from signing in until the server no longer knows the person. */
export interface Login {
  $hasEnded: ReadableAtom<boolean>
  /** A request that is refused for want of a login waits, and is sent again under the next one. */
  hold: <Reply>(request: () => Promise<Reply>) => Promise<Reply>
  /** Only to the same person. Without this, what waits is never sent. */
  handOver: (next: Login) => void
}

export function createLogin(): Login {
  const $hasEnded = atom(false)
  let handOver: Login['handOver']
  const successor = new Promise<Login>((resolve) => (handOver = resolve))
  return {
    $hasEnded,
    handOver: (next) => handOver(next),
    hold: (request) =>
      request().catch(async (error: unknown) => {
        if (!hasTag(error, 'LOGIN_REQUIRED')) throw error
        $hasEnded.set(true)
        return (await successor).hold(request)
      }),
  }
}
