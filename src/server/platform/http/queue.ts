import pLimit from 'p-limit'
import { ApiError } from './api-error.ts'

const RETRY_AFTER_SECONDS = 5

export type Queue = <Result>(work: () => Promise<Result>) => Promise<Result>

export const busy = (): ApiError =>
  new ApiError('BUSY', undefined, { retryAfterSeconds: RETRY_AFTER_SECONDS })

/** For work that takes much memory. That belongs to the process, so a queue is kept in a module and not in a store. */
export function createQueue({ atOnce, waiting }: { atOnce: number; waiting: number }): Queue {
  const limit = pLimit(atOnce)
  return (work) =>
    limit.activeCount + limit.pendingCount < atOnce + waiting ? limit(work) : Promise.reject(busy())
}
