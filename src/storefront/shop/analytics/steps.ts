import type { Item } from '../../../domain/catalog/catalog.ts'
import type { Line } from '../../../domain/catalog/line.ts'
import type { CartRequest } from '../api/checkout.ts'
import type { Order } from '../api/order.ts'
import type { Payment } from '../api/payment-methods.ts'
import type { Route } from '../routing/routes.ts'

/** What screens tell of the way to a purchase. Shaping it for analytics is left to code that few pages load. */
export interface Steps {
  list: [place: Route | 'related', items: readonly Item[]]
  select: [item: Item]
  detail: [item: Item]
  edit: [before: readonly Line[], after: readonly Line[]]
  cart: [lines: readonly Line[]]
  checkout: [request: CartRequest]
  shipping: [request: CartRequest]
  payment: [request: CartRequest, payment: Payment]
  purchase: [order: Order]
}

export type Track = <Name extends keyof Steps>(name: Name, ...facts: Steps[Name]) => void
