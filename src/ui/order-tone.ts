import { ORDER_STATES, type OrderState } from '../domain/orders/order-states.ts'
import type { Tone } from './tag.tsx'

const TONES = { P: 'warning', A: 'info', S: 'info', T: 'info', Z: 'success', X: 'danger' } as const

export function orderTone(state: OrderState | null): Tone {
  return state ? TONES[ORDER_STATES[state].status] : 'neutral'
}
