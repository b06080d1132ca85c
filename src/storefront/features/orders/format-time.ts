import dayjs from 'dayjs'
import type { Translate } from '../../shop/language.ts'

/** On the outlet's clock: the offset is dropped, so that the device's own zone changes nothing. */
export function formatTime(timestamp: string, zoneLabel: string, t: Translate): string {
  const day = dayjs(timestamp.slice(0, 10))
  const month = t('calendar.months').split(' ')[day.month()] ?? ''
  return `${day.format(`D [${month}] YYYY`)}, ${timestamp.slice(11, 16)} ${zoneLabel}`
}
