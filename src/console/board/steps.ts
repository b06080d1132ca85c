import { useState } from 'react'
import { is } from 'superstruct'
import { moveOrder, StaffEvent } from '../../contract/console/shift.ts'
import { newKey } from '../../contract/keyed-calls.ts'
import { fulfilmentKindOf } from '../../contract/shop/order-codes.ts'
import type { WireOrder } from '../../contract/shop/orders.ts'
import { known } from '../../contract/unknown-code.ts'
import { traitsOf } from '../../domain/fulfilment/traits.ts'
import { eventsOpenTo, isOrderState } from '../../domain/orders/order-states.ts'
import type { CollectionMethod } from '../../domain/payments/direct-payment.ts'
import { CASH } from '../../domain/payments/settlement.ts'
import type { Action } from '../../ui/use-action.ts'
import { useTools } from '../context.ts'
import { figuresOf, restOf } from './balance.ts'
import { openClaimOf } from './claim.ts'
import { useOfferUndo } from './undo.tsx'
import { useOrderAction } from './use-order-action.ts'

type Stop = 'reject' | 'cancel'

interface Step {
  event: StaffEvent
  reason?: string
  restock?: boolean
  nobody_there?: boolean
  collected?: { method: CollectionMethod; amount: number }
}

const isStop = (event: StaffEvent): event is Stop => event === 'reject' || event === 'cancel'

/** The step that takes an order onward, and the one that ends it. */
export function stepsOpenTo(order: WireOrder): { next?: StaffEvent; stop?: Stop } {
  const state = order.status_mark
  if (!isOrderState(state)) return {}
  const facts = {
    state,
    paid: order.is_paid === 1 || restOf(order) > 0,
    claimed: openClaimOf(order) !== undefined,
    isBill: order.is_bill === 1,
    byStaff: order.link_url !== undefined,
    steps: traitsOf(fulfilmentKindOf(order)).steps,
  }
  const events = eventsOpenTo('staff', facts).filter((event) => is(event, StaffEvent))
  return { next: events.find((event) => !isStop(event)), stop: events.find(isStop) }
}

/** Changes with each step, when one is undone, when the order is changed, and with whatever is said of the order's money. */
export function stageOf(order: WireOrder): string {
  const { id, status_mark: state, translogs } = order
  const figures = figuresOf(order)
  const undone = translogs.findLast((log) => log.event === 'undo')?.action_time
  return [
    id,
    state,
    known(order.standby),
    order.pickup_at,
    order.revision,
    undone,
    figures?.due,
    figures?.received,
    openClaimOf(order)?.id,
  ].join()
}

/** Sends an undoable step for the order on screen. Until the order changes, tapping again retries that same step. */
export function useUndoable<Input extends unknown[]>(
  order: WireOrder,
  send: (tap: { step_id: string; undoable: true }, ...input: Input) => Promise<{ data: WireOrder }>,
  onDone?: () => void,
): Action<Input> {
  const offerUndo = useOfferUndo()
  const stage = stageOf(order)
  const [tap, setTap] = useState(() => ({ stage, stepId: newKey() }))
  if (tap.stage !== stage) setTap({ stage, stepId: newKey() })
  return useOrderAction(
    (...input: Input) => send({ step_id: tap.stepId, undoable: true }, ...input),
    (changed) => {
      onDone?.()
      const hasMoved = changed.status_mark !== order.status_mark
      const last = changed.translogs.at(-1)
      if (!hasMoved && (stageOf(changed) === stage || last?.event === 'undo')) return
      offerUndo({ order: changed, stepId: tap.stepId, label: hasMoved ? undefined : last?.action })
    },
  )
}

/** A hand-over records whatever is due as cash, so it says what the card told staff to collect. */
function cashShown(order: WireOrder, { event }: Step): Pick<Step, 'collected'> {
  if (event !== 'hand_over') return {}
  if (order.is_paid === 1) return { collected: { method: CASH, amount: 0 } }
  return order.payment_mode_code === CASH ? { collected: { method: CASH, amount: order.total_amount } } : {}
}

/** Takes a step from the state on screen. */
export function useStep(order: WireOrder, onDone?: () => void): Action<[Step]> {
  const { call } = useTools()
  return useUndoable(
    order,
    (tap, step: Step) =>
      call(moveOrder, {
        params: { id: order.id },
        body: {
          ...cashShown(order, step),
          ...step,
          ...tap,
          from: order.status_mark,
          revision: order.revision ?? 0,
        },
      }),
    onDone,
  )
}
