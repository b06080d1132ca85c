import { useEffect, useState } from 'react'

/** Read from the clock at each tick, since a phone stops timers while the shopper is fetching the code. */
export function useSecondsLeft(deadline: number | undefined): number {
  const [tick, setTick] = useState<{ deadline: number; left: number }>()
  useEffect(() => {
    if (deadline === undefined) return undefined
    function update(until: number): void {
      const left = Math.max(0, Math.ceil((until - Date.now()) / 1000))
      setTick({ deadline: until, left })
      if (left === 0) clearInterval(timer)
    }
    const timer = setInterval(update, 1000, deadline)
    update(deadline)
    return () => clearInterval(timer)
  }, [deadline])
  if (deadline === undefined) return 0
  return tick?.deadline === deadline ? tick.left : 1
}

export function formatCountdown(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}
