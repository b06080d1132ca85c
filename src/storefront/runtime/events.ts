import type { OrderState } from '../../domain/orders/order-states.ts'

export type Role = 'visitor' | 'guest' | 'member'

/** Amounts are in major units. */
export interface CartSnapshot {
  outlet: string | null
  currency: string
  /** Units, over all lines. */
  count: number
  subtotal: number
  lines: {
    productId: number | null
    comboId: number | null
    variantId: number | null
    name: string
    variantName: string
    price: number
    quantity: number
  }[]
}

export interface OrderSummary {
  id: number
  orderNo: string
  currency: string
  total: number
}

/** Any script on the page can listen, so no detail holds a token or anything personal. */
export interface ShopEvents {
  'store-ready': { store: string }
  'store-navigate': { name: string; path: string }
  'store-cart-change': CartSnapshot
  'store-checkout': CartSnapshot
  'store-order-placed': OrderSummary
  'store-purchase': OrderSummary
  'store-order-status': { id: number; orderNo: string; status: OrderState }
  'store-auth-change': { role: Role }
  'store-error': { code: string; message: string }
}

/** False when a listener cancelled the event. */
export type Emit = <Name extends keyof ShopEvents>(name: Name, detail: ShopEvents[Name]) => boolean
