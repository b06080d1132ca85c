import type { Locale } from '../../../../domain/locale.ts'
import type { Translate } from '../../../i18n/texts.ts'
import { useStoreInfo, useTranslate, useView } from '../../../runtime/context.ts'

/** What it takes to put distances and amounts into words. */
export interface ShopTranslator {
  t: Translate
  locale: Locale
  currency: string
}

export function useTranslator(): ShopTranslator {
  return { t: useTranslate(), locale: useView().locale, currency: useStoreInfo().currency }
}
