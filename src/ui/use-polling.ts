import { useEffect, useEffectEvent } from 'react'

/** Calls `poll` at an interval while the tab is in view, and at once on return to the tab or to the network. */
export function usePolling(poll: () => void, intervalMs: number | false, whileHidden = false): void {
  const pollIfSeen = useEffectEvent(() => (document.hidden && !whileHidden) || poll())
  useEffect(() => {
    if (intervalMs === false) return undefined
    const tick = (): void => void pollIfSeen()
    const timer = setInterval(tick, intervalMs)
    document.addEventListener('visibilitychange', tick)
    addEventListener('online', tick)
    return () => {
      clearInterval(timer)
      document.removeEventListener('visibilitychange', tick)
      removeEventListener('online', tick)
    }
  }, [intervalMs])
}
