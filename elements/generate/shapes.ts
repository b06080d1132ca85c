import { ORDER_STATES } from '../../src/domain/orders/order-states.ts'
import { unionOf } from './tags.ts'

// The shapes that a host sees are cut from the source that the product is checked against.
const sources = import.meta.glob<string>(
  ['../../src/storefront/element/contract.ts', '../../src/storefront/runtime/events.ts'],
  { eager: true, query: '?raw', import: 'default' },
)

function cut(name: string): string {
  const declaration = String.raw`^(/\*\*.*\*/\n)?export (type ${name} = .*|interface ${name} \{\n[^]*?\n\})`
  const found = new RegExp(declaration, 'm').exec(Object.values(sources).join('\n'))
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
