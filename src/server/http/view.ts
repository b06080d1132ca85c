import { photoUrl, type PhotoWidth } from '../../domain/catalog.ts'
import type { Locale } from '../../domain/locale.ts'
import { formatMoney, type Minor, toMajor } from '../../domain/money.ts'

/** How one reply writes its words, amounts and image addresses. */
export interface View {
  locale: Locale
  major(amount: Minor): number
  money(amount: Minor): string
  image(hash: string, width: PhotoWidth): string
  imageOrNull(hash: string | null | undefined, width: PhotoWidth): string | null
}

export function createView(locale: Locale, currency: string, publicUrl: string | null): View {
  const image: View['image'] = (hash, width) => photoUrl(`${publicUrl ?? ''}/img/${hash}`, width)
  return {
    locale,
    major: (amount) => toMajor(amount, currency),
    money: (amount) => formatMoney(amount, currency),
    image,
    imageOrNull: (hash, width) => (hash ? image(hash, width) : null),
  }
}
