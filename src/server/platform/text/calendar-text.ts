import type { Locale } from '../../../domain/locale.ts'

const DAY_NAMES: Record<Locale, string[]> = {
  en: ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'],
  id: ['Minggu', 'Senin', 'Selasa', 'Rabu', 'Kamis', 'Jumat', 'Sabtu'],
}

const MONTH_NAMES: Record<Locale, string[]> = {
  en: ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'],
  id: ['Jan', 'Feb', 'Mar', 'Apr', 'Mei', 'Jun', 'Jul', 'Agu', 'Sep', 'Okt', 'Nov', 'Des'],
}

/** 0 is Sunday. */
export function dayName(weekday: number, locale: Locale): string {
  return DAY_NAMES[locale][weekday] ?? ''
}

/** `2026-08-17` as `17 Aug 2026`. */
export function formatDate(date: string, locale: Locale): string {
  const [year, month = 1, day] = date.split('-').map(Number)
  return `${day} ${MONTH_NAMES[locale][month - 1]} ${year}`
}
