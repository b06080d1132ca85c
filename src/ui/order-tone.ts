import { ORDER_STATES, type OrderState, type Phase } from '../domain/orders/order-states.ts'
import type { Tone } from './tag.tsx'

const TONES: Record<Phase, Tone> = {
  waiting: 'warning',
  preparing: 'info',
  prepared: 'info',
  handed_over: 'info',
  completed: 'success',
  cancelled: 'danger',
}

export function orderTone(state: OrderState | null): Tone {
  return state ? TONES[ORDER_STATES[state].phase] : 'neutral'
}
