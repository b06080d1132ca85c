import type { Translate } from './texts.ts'

export function weekdayName(weekday: number, t: Translate): string {
  return t('calendar.weekdays').split(' ')[weekday] ?? ''
}

export function dayAndMonth(date: string, t: Translate): string {
  return `${Number(date.slice(8, 10))} ${t('calendar.months').split(' ')[Number(date.slice(5, 7)) - 1]}`
}
