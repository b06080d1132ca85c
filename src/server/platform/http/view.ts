import { photoUrl, type PhotoWidth } from '../../../domain/catalog/catalog.ts'
import type { Locale } from '../../../domain/locale.ts'
import { formatMoney, type Minor, toMajor } from '../../../domain/money.ts'

/** How one reply writes its words, amounts and image addresses. */
export interface View {
  locale: Locale
  now: number
  /** One of the server's own paths, made absolute if it has a public address. */
  url(path: string): string
  major(amount: Minor): number
  money(amount: Minor): string
  image(hash: string, width: PhotoWidth): string
  imageOrNull(hash: string | null | undefined, width: PhotoWidth): string | null
}

export function createView(locale: Locale, currency: string, publicUrl: string | null, now: number): View {
  const url: View['url'] = (path) => (publicUrl ?? '') + path
  const image: View['image'] = (hash, width) => photoUrl(url(`/img/${hash}`), width)
  return {
    locale,
    now,
    url,
    major: (amount) => toMajor(amount, currency),
    money: (amount) => formatMoney(amount, currency),
    image,
    imageOrNull: (hash, width) => (hash ? image(hash, width) : null),
  }
}
