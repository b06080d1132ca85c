import { useEffect, useState } from 'react'

export const SNOOZE_MINUTES = 5

/** Quiet for a while about the present causes. Any other cause, or one that went and came back, ends it. */
export function useSnooze(causes: string[]): [isSnoozed: boolean, snooze: () => void] {
  const [snoozed, setSnoozed] = useState<string[] | null>(null)
  if (snoozed && (causes.length === 0 || causes.some((cause) => !snoozed.includes(cause)))) setSnoozed(null)
  useEffect(() => {
    if (!snoozed) return undefined
    const timer = setTimeout(() => setSnoozed(null), SNOOZE_MINUTES * 60_000)
    return () => clearTimeout(timer)
  }, [snoozed])
  return [snoozed !== null, () => setSnoozed(causes)]
}
