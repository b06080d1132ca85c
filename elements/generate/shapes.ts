import { ORDER_STATES } from '../../src/domain/order-states.ts'
import contract from '../../src/storefront/element/contract.ts?raw'
import events from '../../src/storefront/shop/events.ts?raw'
import { unionOf } from './tags.ts'

// The shapes that a host sees are cut from the source that the product is checked against.

function cut(name: string): string {
  const declaration = String.raw`^(/\*\*.*\*/\n)?export (type ${name} = .*|interface ${name} \{\n[^]*?\n\})`
  const found = new RegExp(declaration, 'm').exec(events + contract)
  if (!found) throw new Error(`The elements' types have no ${name}`)
  return found[0]
}

export const SHAPES = [
  ...['AddRequest', 'CartSnapshot', 'OrderSummary', 'Role'].map(cut),
  `export type OrderState = ${unionOf(Object.keys(ORDER_STATES))}`,
].join('\n\n')

export const EVENT_DETAILS = cut('ShopEvents')

export function detailOf(event: string): string {
  const detail = new RegExp(`'${event}': (.+)`).exec(EVENT_DETAILS)?.[1]
  if (!detail) throw new Error(`ShopEvents has no ${event}`)
  return detail
}
