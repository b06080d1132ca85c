import { useState } from 'react'
import { is } from 'superstruct'
import { moveOrder, StaffEvent } from '../../contract/console/shift.ts'
import { newKey } from '../../contract/keyed-calls.ts'
import { fulfilmentKindOf } from '../../contract/shop/order-codes.ts'
import type { WireOrder } from '../../contract/shop/orders.ts'
import { traitsOf } from '../../domain/fulfilment/traits.ts'
import { eventsOpenTo, isOrderState } from '../../domain/orders/order-states.ts'
import type { Action } from '../../ui/use-action.ts'
import { useTools } from '../context.ts'
import { useOfferUndo } from './undo.tsx'
import { useOrderAction } from './use-order-action.ts'

type Stop = 'reject' | 'cancel'

interface Step {
  event: StaffEvent
  reason?: string
  restock?: boolean
}

const isStop = (event: StaffEvent): event is Stop => event === 'reject' || event === 'cancel'

/** The step that takes an order onward, and the one that ends it. */
export function stepsOpenTo(order: WireOrder): { next?: StaffEvent; stop?: Stop } {
  const state = order.status_mark
  if (!isOrderState(state)) return {}
  const facts = {
    state,
    paid: order.is_paid === 1,
    claimed: false,
    steps: traitsOf(fulfilmentKindOf(order)).steps,
  }
  const events = eventsOpenTo('staff', facts).filter((event) => is(event, StaffEvent))
  return { next: events.find((event) => !isStop(event)), stop: events.find(isStop) }
}

/** Changes with each step, and when one is undone. */
export function stageOf({ id, status_mark: state, translogs }: WireOrder): string {
  return [id, state, translogs.findLast((log) => log.event === 'undo')?.action_time].join()
}

/** Takes a step from the state on screen. Until the order moves, tapping again retries that same step. */
export function useStep(order: WireOrder, onDone?: () => void): Action<[Step]> {
  const { call } = useTools()
  const offerUndo = useOfferUndo()
  const stage = stageOf(order)
  const [tap, setTap] = useState(() => ({ stage, stepId: newKey() }))
  if (tap.stage !== stage) setTap({ stage, stepId: newKey() })

  return useOrderAction(
    (step: Step) =>
      call(moveOrder, {
        params: { id: order.id },
        body: { ...step, from: order.status_mark, step_id: tap.stepId, undoable: true },
      }),
    (moved) => {
      onDone?.()
      if (moved.status_mark !== order.status_mark) offerUndo({ order: moved, stepId: tap.stepId })
    },
  )
}
