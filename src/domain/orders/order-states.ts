export type StockEffect = 'held' | 'deducted' | 'released'

/** The stored state is the key, and is also the `status_mark` on the wire. */
export const ORDER_STATES = {
  waiting_for_payment: { status: 'P', inquiry: 1, filter: 'waiting_for_payment', stock: 'held' },
  waiting_confirmation_resto: { status: 'P', inquiry: 2, filter: 'waiting_confirmation', stock: 'held' },
  processed: { status: 'A', inquiry: 3, filter: 'processed', stock: 'held' },
  ready_to_pickup: { status: 'S', inquiry: 4, filter: 'ready_to_pickup', stock: 'deducted' },
  shipping: { status: 'S', inquiry: 4, filter: 'sent', stock: 'deducted' },
  picked_up: { status: 'T', inquiry: 5, filter: 'pickup', stock: 'deducted' },
  shipped: { status: 'T', inquiry: 5, filter: 'sent', stock: 'deducted' },
  completed: { status: 'Z', inquiry: 6, filter: 'finished', stock: 'deducted' },
  cancelled: { status: 'X', inquiry: 7, filter: 'cancelled', stock: 'released' },
} as const satisfies Record<string, { status: string; inquiry: number; filter: string; stock: StockEffect }>

export type OrderState = keyof typeof ORDER_STATES

export function isOrderState(mark: string): mark is OrderState {
  return Object.hasOwn(ORDER_STATES, mark)
}

export type Actor = 'shopper' | 'staff' | 'system'

export interface OrderFacts {
  state: OrderState
  paid: boolean
  pickUp: boolean
}

interface Transition {
  from: readonly OrderState[]
  event: string
  by: readonly Actor[]
  to: OrderState
  /** Facts that must also hold. */
  when?: Partial<OrderFacts>
}

// oxfmt-ignore
const TRANSITIONS = [
  { from: ['waiting_for_payment'], event: 'pay', by: ['system'], to: 'waiting_confirmation_resto' },
  { from: ['waiting_for_payment'], event: 'change_to_cash', by: ['shopper'], to: 'waiting_confirmation_resto' },
  { from: ['waiting_for_payment'], event: 'expire', by: ['system'], to: 'cancelled' },
  { from: ['waiting_for_payment', 'waiting_confirmation_resto'], event: 'withdraw', by: ['shopper'], to: 'cancelled', when: { paid: false } },
  { from: ['waiting_confirmation_resto'], event: 'accept', by: ['staff', 'system'], to: 'processed' },
  { from: ['waiting_confirmation_resto'], event: 'reject', by: ['staff'], to: 'cancelled' },
  { from: ['waiting_confirmation_resto'], event: 'go_unanswered', by: ['system'], to: 'cancelled' },
  { from: ['waiting_for_payment', 'waiting_confirmation_resto', 'processed'], event: 'clear', by: ['staff'], to: 'cancelled', when: { paid: false } },
  { from: ['processed'], event: 'ready', by: ['staff'], to: 'ready_to_pickup', when: { pickUp: true } },
  { from: ['processed'], event: 'dispatch', by: ['staff', 'system'], to: 'shipping', when: { pickUp: false } },
  { from: ['ready_to_pickup'], event: 'hand_over', by: ['staff'], to: 'picked_up' },
  { from: ['shipping'], event: 'hand_over', by: ['staff', 'system'], to: 'shipped' },
  { from: ['picked_up', 'shipped'], event: 'complete', by: ['staff', 'system'], to: 'completed', when: { paid: true } },
  { from: ['processed', 'ready_to_pickup', 'shipping', 'picked_up', 'shipped'], event: 'cancel', by: ['staff'], to: 'cancelled' },
] as const satisfies readonly Transition[]

export type OrderEvent = (typeof TRANSITIONS)[number]['event']

/** Cash, and an order that costs nothing, go straight to the outlet. */
export function firstState(order: { cash: boolean; total: number }): OrderState {
  return order.cash || order.total === 0 ? 'waiting_confirmation_resto' : 'waiting_for_payment'
}

/** Where an event takes an order, or null when it is refused, repeated or late. */
export function nextState(order: OrderFacts, event: OrderEvent, actor: Actor): OrderState | null {
  return TRANSITIONS.find((row) => row.event === event && applies(row, order, actor))?.to ?? null
}

export function eventsOpenTo(actor: Actor, order: OrderFacts): OrderEvent[] {
  return TRANSITIONS.filter((row) => applies(row, order, actor)).map((row) => row.event)
}

export function isActive(state: OrderState): boolean {
  return state !== 'completed' && state !== 'cancelled'
}

/** The shopper has the goods, or never will. */
export function isOver(state: OrderState): boolean {
  return !isActive(state) || ORDER_STATES[state].status === 'T'
}

function applies({ from, by, when = {} }: Transition, order: OrderFacts, actor: Actor): boolean {
  const { paid = order.paid, pickUp = order.pickUp } = when
  return from.includes(order.state) && by.includes(actor) && paid === order.paid && pickUp === order.pickUp
}
