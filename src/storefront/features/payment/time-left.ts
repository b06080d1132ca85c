import type { Translate } from '../../i18n/texts.ts'

const UNIT_SECONDS = { days: 86_400, hours: 3600, minutes: 60, seconds: 1 }

export type TimeUnit = keyof typeof UNIT_SECONDS

/** Leading zeros are left out, and the last unit is rounded up, so it never reads zero while there is time. */
export function formatTimeLeft(seconds: number, units: readonly TimeUnit[], t: Translate): string {
  const step = UNIT_SECONDS[units.at(-1) ?? 'seconds']
  let rest = Math.ceil(seconds / step) * step
  const parts: string[] = []
  for (const unit of units) {
    const amount = Math.floor(rest / UNIT_SECONDS[unit])
    rest %= UNIT_SECONDS[unit]
    if (parts.length > 0) parts.push(t(`pay.${unit}`, { amount: String(amount).padStart(2, '0') }))
    else if (amount > 0) parts.push(t(`pay.${unit}`, { amount }))
  }
  return parts.join(' ')
}
