import { BUILD } from './build.ts'
import type { MountRequest, Runtime } from './contract.ts'

/**
 * A chunk can be lost for good: a deployment replaces it, or the browser remembers that it once failed. The server's
 * present runtime, fetched under a new address, then takes over every element.
 */
interface Renewal {
  successor?: Runtime
  /** The elements that a successor would take over. */
  requests: Set<MountRequest>
  /** For a failed import. It settles once the elements have moved on, or are to stay. */
  recover: (request: MountRequest, asker: object) => Promise<void>
}

export function createRenewal(): Renewal {
  const failedBefore = new WeakSet<object>()
  let newest: Promise<Runtime | undefined> | undefined

  const renewal: Renewal = {
    requests: new Set(),
    async recover({ loadNewest }, asker) {
      const isRetry = failedBefore.has(asker)
      failedBefore.add(asker)
      const runtime = await (newest ??= loadNewest?.().catch(() => undefined))
      newest = undefined
      // The same build is started again only at the shopper's wish, or a chunk that stays blocked would loop.
      if (!runtime || renewal.successor || (runtime.BUILD === BUILD && !isRetry)) return
      renewal.successor = runtime
      for (const { restart } of renewal.requests) restart()
    },
  }
  return renewal
}
