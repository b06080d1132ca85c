import { toFlag } from '../../../contract/fields.ts'
import type { WirePaymentMode } from '../../../contract/shop/payments.ts'
import { isSwitchedOn } from '../../../domain/payments/payment-switches.ts'
import {
  type AmountLimits,
  type Bank,
  BANKS,
  PAYMENT_MODE_IDS,
  type PaymentMethod,
} from '../../../domain/payments/payment.ts'
import type { OnlineMethod } from '../../../domain/payments/settlement.ts'
import type { View } from '../../platform/http/view.ts'
import { channelOf } from '../../providers/xendit/channels.ts'
import type { Outlet } from '../stores/outlets/outlets.ts'
import type { Store } from '../stores/stores.ts'
import { BANK_NAMES, METHOD_NAMES } from './texts.ts'

export type PayingOutlet = Pick<Outlet, 'cashOnDelivery' | 'minimumBankTransfer'>

export function limitsAt(outlet: PayingOutlet, method: OnlineMethod, bank: Bank | null): AmountLimits {
  const { minAmount, maxAmount } = channelOf({ method, bank })
  const outletMinimum = method === 'BT' ? (outlet.minimumBankTransfer ?? 0) : 0
  return { minAmount: Math.max(minAmount, outletMinimum), maxAmount }
}

/** A method that is off is left out. A bank that is off is listed as such, since shoppers look for theirs. */
export function toWireModes(
  store: Store,
  outlet: PayingOutlet,
  online: OnlineMethod[],
  view: View,
): WirePaymentMode[] {
  const range = ({
    minAmount,
    maxAmount,
  }: AmountLimits): Pick<WirePaymentMode, 'min_amount' | 'max_amount'> => ({
    min_amount: view.major(minAmount),
    max_amount: maxAmount === null ? null : view.major(maxAmount),
  })
  const banks = BANKS.map((bank) => ({
    code: bank,
    name: BANK_NAMES[bank],
    image: null,
    enabled: toFlag(isSwitchedOn(store.paymentsOff, 'BT', bank)),
    ...range(limitsAt(outlet, 'BT', bank)),
  }))
  return [...online, 'CD' as const].map((method) => ({
    payment_id: PAYMENT_MODE_IDS[method],
    code: method,
    name: METHOD_NAMES[method][view.locale],
    enabled: 1,
    ...range(methodLimits(outlet, method)),
    use_pay_on_the_spot: toFlag(method === 'CD' && outlet.cashOnDelivery),
    detail: method === 'BT' ? banks : [],
  }))
}

/** A bank transfer's maximum is each bank's own. */
function methodLimits(outlet: PayingOutlet, method: PaymentMethod): AmountLimits {
  if (method === 'CD') return { minAmount: 0, maxAmount: null }
  if (method !== 'BT') return limitsAt(outlet, method, null)
  const minAmount = Math.min(...BANKS.map((bank) => limitsAt(outlet, method, bank).minAmount))
  return { minAmount, maxAmount: null }
}
