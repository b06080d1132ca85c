import { chargeLines } from '../../../domain/payments/charge-lines.ts'
import { lineAmount } from '../../../domain/pricing/priced-line.ts'
import type { ChargeRequest } from '../../providers/payments/gateway.ts'
import { requireOrderWithId } from '../orders/index.ts'
import type { Services } from '../services.ts'
import type { FoundAttempt } from './records.ts'
import { returnPath } from './return-address.ts'

const FEE_NAMES = {
  shipping: { en: 'Delivery', id: 'Ongkir' },
  insurance: { en: 'Insurance', id: 'Asuransi' },
  serviceCharge: { en: 'Service charge', id: 'Biaya layanan' },
  tax: { en: 'Tax', id: 'Pajak' },
  fee: { en: 'Fee', id: 'Biaya' },
}
const FEES = ['shipping', 'insurance', 'serviceCharge', 'tax', 'fee'] as const

export async function chargeRequestFor(
  { db, config }: Services,
  { attempt, order, store }: FoundAttempt,
  now: number,
): Promise<ChargeRequest> {
  const { reference, method, bank, phone, locale } = attempt
  const { lines } = await requireOrderWithId(db, order.id)
  const goods = lines.map((line) => ({
    name: `${line.quantity} x ${line.name} ${line.variantName}`.trim(),
    amount: lineAmount(line),
  }))
  const fees = FEES.filter((fee) => fee !== 'tax' || !order.taxIncluded).map((fee) => ({
    name: FEE_NAMES[fee][locale],
    amount: order[fee],
  }))
  return {
    reference,
    method,
    bank,
    phone,
    locale,
    amount: order.total,
    lines: chargeLines(goods, fees, order.total),
    storeName: store.name,
    orderNumber: order.number,
    customerName: order.customerName,
    returnUrl: `${attempt.origin}${returnPath(attempt)}`,
    // Never the attempt's origin, which without a public address is whatever the shopper's request named.
    hookUrl: config.publicUrl && `${config.publicUrl}/hooks/${attempt.gateway}/${store.urlId}`,
    now,
    expiresAt: attempt.expiresAt.getTime(),
  }
}
