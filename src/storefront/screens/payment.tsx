import type { ReactNode } from 'react'
import { TrackedOrder } from '../features/orders/tracking.tsx'
import { OrderResult } from '../features/payment/order-result.tsx'
import { WalletReturn } from '../features/payment/wallet-return.tsx'
import type { ScreenProps, Screens } from '../runtime/context.ts'

function CheckStatus(props: ScreenProps): ReactNode {
  const token = props.route.query?.token
  if (!token) return <OrderResult {...props} />
  return <WalletReturn {...props} token={token} masked={<TrackedOrder token={token} />} />
}

export const screens: Screens = {
  check_status: CheckStatus,
  order_success: OrderResult,
  order_failed: OrderResult,
  order_cancelled: OrderResult,
  order_payment_pending: OrderResult,
  order_payment_failed: OrderResult,
  va_order: OrderResult,
  va_payment: OrderResult,
  qris_order: OrderResult,
}

export { css } from './order-css.ts'
