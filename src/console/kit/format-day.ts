import type { Locale } from '../../domain/locale.ts'

/** A calendar date (`2026-01-31`), which no time zone moves. */
export function formatDay(date: string, locale: Locale): string {
  return new Date(date).toLocaleDateString(locale === 'en' ? 'en-GB' : locale, {
    dateStyle: 'medium',
    timeZone: 'UTC',
  })
}
