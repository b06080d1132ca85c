import type { Voucher } from '../../entities/voucher/voucher-api.ts'
import { formatDate } from '../../i18n/format-time.ts'
import type { Translate } from '../../i18n/texts.ts'
import { amountInText } from '../../../ui/amount-in-text.ts'

export function describeDiscount(voucher: Voucher, currency: string, t: Translate): string {
  const isCapped = voucher.rate !== null && voucher.maxDiscount > 0
  return t(isCapped ? 'voucher.off_up_to' : 'voucher.off', {
    value: [voucher.rate, voucher.amount > 0 && amountInText(voucher.amount, currency)]
      .filter(Boolean)
      .join(' + '),
    max: amountInText(voucher.maxDiscount, currency),
  })
}

export function describeConditions({ minOrder, lastDay }: Voucher, currency: string, t: Translate): string {
  const minimum =
    minOrder > 0 ? t('voucher.min_short', { amount: amountInText(minOrder, currency) }) : t('voucher.no_min')
  return lastDay ? `${minimum} · ${t('voucher.until', { date: formatDate(lastDay, t) })}` : minimum
}

function listCovered({ covers }: Voucher, t: Translate): string {
  const all = [covers.allProducts && t('voucher.all_products'), covers.allCombos && t('voucher.all_combos')]
  return [...all, ...covers.names].filter(Boolean).join(', ')
}

/** What a cart must hold for it to apply. Empty when anything will do. */
export function describeLimits(voucher: Voucher, t: Translate): string {
  const { allProducts, allCombos, brands } = voucher.covers
  if (allProducts && allCombos && !brands) return ''
  return t('voucher.only_for', { names: listCovered(voucher, t) + (brands ? ` (${brands.join(', ')})` : '') })
}

/** Every condition that it has, as a label and a value. */
export function listConditions(voucher: Voucher, currency: string, t: Translate): [string, string][] {
  const { covers, firstDay, lastDay, maxDiscount, usageLimit, limitPerCustomer } = voucher
  const rows: [string, string | false | null | undefined][] = [
    [t('voucher.code'), voucher.code],
    [t('voucher.min'), voucher.minOrder > 0 ? amountInText(voucher.minOrder, currency) : t('voucher.none')],
    [t('voucher.max'), maxDiscount > 0 && amountInText(maxDiscount, currency)],
    [t('voucher.first_day'), firstDay && formatDate(firstDay, t)],
    [t('voucher.last_day'), lastDay && formatDate(lastDay, t)],
    [t('voucher.limit'), usageLimit > 0 ? t('voucher.times', { count: usageLimit }) : t('voucher.no_limit')],
    [t('voucher.limit_each'), limitPerCustomer > 0 && t('voucher.times', { count: limitPerCustomer })],
    [t('voucher.covers'), listCovered(voucher, t)],
    [t('voucher.brands'), covers.brands?.join(', ')],
    [t('voucher.audience'), voucher.audience.join(', ')],
  ]
  return rows.flatMap(([label, value]) => (value ? [[label, value]] : []))
}
