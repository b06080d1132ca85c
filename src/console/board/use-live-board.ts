import { useRef } from 'react'
import { getBoard } from '../../contract/console.ts'
import type { ReplyOf } from '../../contract/endpoint.ts'
import { usePolling } from '../../storefront/ui/use-polling.ts'
import { useTools } from '../context.ts'
import { type Remote, useRemote } from '../use-remote.ts'
import { useBoardSocket } from './use-board-socket.ts'

export type BoardReply = ReplyOf<typeof getBoard>

const SLOW_POLL_MS = 30_000
/** Without the socket, as behind a proxy that will not carry one. */
const QUICK_POLL_MS = 4000

export function useLiveBoard(): Remote<BoardReply> {
  const { call, locale } = useTools()
  const fetching = useRef({ count: 0, isStale: false })
  const board = useRemote(async () => {
    const state = fetching.current
    state.count++
    try {
      return await call(getBoard, { query: {} })
    } finally {
      if (--state.count === 0 && state.isStale) {
        state.isStale = false
        board.reload()
      }
    }
  }, locale)

  /** A burst of news costs one more fetch, not one each. */
  function refresh(): void {
    if (fetching.current.count > 0) fetching.current.isStale = true
    else board.reload()
  }

  const isLive = useBoardSocket(refresh)
  // In a background tab too, which is where the console spends much of its day.
  usePolling(refresh, isLive && !board.error ? SLOW_POLL_MS : QUICK_POLL_MS, true)
  return board
}
