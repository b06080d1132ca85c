import { type Line, lineKey } from '../../../domain/line.ts'
import type { Minor } from '../../../domain/money.ts'
import type { Totals } from '../../../domain/pricing.ts'
import { amountInText } from '../../shop/amount-in-text.ts'
import type { Quote } from '../../shop/api/checkout.ts'
import type { Translate } from '../../shop/language.ts'

interface Comparison {
  /** With the prices that the cart last showed. */
  lines: readonly Line[]
  seen: Quote
  now: Quote
  currency: string
}

/** Each line and row whose figure is no longer the one that the shopper saw, the total last. */
export function describeChanges({ lines, seen, now, currency }: Comparison, t: Translate): string[] {
  const rows: [string, Exclude<keyof Totals, 'taxIncluded'>][] = [
    [t('totals.subtotal', { count: lines.length }), 'subtotal'],
    [t('totals.discount'), 'saleDiscount'],
    [t('totals.voucher', { code: seen.voucherCode ?? now.voucherCode }), 'voucherDiscount'],
    [t('totals.points', { count: now.totals.pointsRedeemed }), 'pointsDiscount'],
    [t('totals.fee'), 'fee'],
    [t('totals.service_charge'), 'serviceCharge'],
    [t('totals.tax'), 'tax'],
    [t('totals.shipping'), 'shipping'],
    [t('totals.insurance'), 'insurance'],
    [t('totals.rounding'), 'rounding'],
    [t('totals.total'), 'total'],
  ]
  const figures: [name: string, was: Minor, is: Minor][] = [
    ...lines.map((line): [string, Minor, Minor] => [
      line.variantName ? `${line.name} (${line.variantName})` : line.name,
      line.unitPrice,
      now.lines[lineKey(line)]?.unitPrice ?? line.unitPrice,
    ]),
    ...rows.map(([name, row]): [string, Minor, Minor] => [name, seen.totals[row], now.totals[row]]),
  ]
  return figures
    .filter(([, was, is]) => was !== is)
    .map(([name, was, is]) =>
      t('changes.line', { name, was: amountInText(was, currency), now: amountInText(is, currency) }),
    )
}
