import { useSyncExternalStore } from 'react'
import type { Order } from '../../entities/order/order.ts'
import { useShop } from '../../runtime/context.ts'
import { secondsToPay } from '../../entities/order/result-route.ts'

const TICK_MS = 1000

function everySecond(tick: () => void): () => void {
  const timer = setInterval(tick, TICK_MS)
  return () => clearInterval(timer)
}

const never = () => (): void => undefined

/** Reads the clock each second while there is time left to pay, and renders again only when the reading changes. */
function useClock<Reading>(order: Order | undefined, read: (seconds: number | null) => Reading): Reading {
  const { api } = useShop()
  const seconds = (): number | null =>
    order?.state === 'waiting_for_payment' ? secondsToPay(order, api.now()) : null
  const reading = (): Reading => read(seconds())
  return useSyncExternalStore(seconds() ? everySecond : never, reading, reading)
}

export function useSecondsToPay(order: Order): number | null {
  return useClock(order, (seconds) => seconds)
}

export function useHasExpired(order: Order | undefined): boolean {
  return useClock(order, (seconds) => seconds === 0)
}
