import { useEffect, useEffectEvent, useRef } from 'react'
import { type Remote, useRemote } from '../use-remote.ts'
import { useWatch } from './order-watch.tsx'

/** Loads again whenever the board does, and so whenever an order has changed. */
export function useLiveRemote<Data>(load: () => Promise<Data>, key?: string): Remote<Data> {
  const remote = useRemote(load, key)
  const { data: board } = useWatch().board
  const followed = useRef(board)
  const reload = useEffectEvent(remote.reload)
  useEffect(() => {
    if (followed.current !== board) reload()
    followed.current = board
  }, [board])
  return remote
}
