import type { Locale } from './locale.ts'

/**
 * `1,234.5` in English and `1.234,5` in Indonesian. Not through `Intl`, whose start-up was the largest single cost of
 * hydrating a menu, and whose output may differ between the server and a browser.
 */
export function formatNumber(value: number, locale: Locale, decimals = 0): string {
  const [thousands, point] = locale === 'id' ? ['.', ','] : [',', '.']
  const [whole = '', fraction] = value.toFixed(decimals).split('.')
  return whole.replace(/\B(?=(\d{3})+$)/g, thousands) + (fraction ? point + fraction : '')
}
