import { useEffect } from 'react'

/** Keeps the screen on, where the browser allows it. A lock is lost whenever the tab is hidden. */
export function useWakeLock(): void {
  useEffect(() => {
    if (!('wakeLock' in navigator)) return undefined
    let held: Promise<WakeLockSentinel | null> = Promise.resolve(null)
    function hold(): void {
      held = held.then((lock) =>
        document.hidden || (lock && !lock.released)
          ? lock
          : navigator.wakeLock.request('screen').catch(() => null),
      )
    }
    const listening = new AbortController()
    // Safari grants one only after a tap.
    for (const event of ['visibilitychange', 'click'])
      document.addEventListener(event, hold, { signal: listening.signal })
    hold()
    return () => {
      listening.abort()
      void held.then((lock) => lock?.release())
    }
  }, [])
}
