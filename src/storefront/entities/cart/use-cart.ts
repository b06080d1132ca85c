import { useCallback, useSyncExternalStore } from 'react'
import { usePrivate, useShop } from '../../runtime/context.ts'
import { type CartContents, EMPTY_CART } from './cart.ts'

export function useCartContents(): CartContents {
  return usePrivate(useShop().cart.$contents, EMPTY_CART)
}

/** Renders again only when the selected value changes, which matters with a thousand tiles on screen. */
export function useCartValue<Value extends number | boolean>(
  select: (contents: CartContents) => Value,
): Value {
  const { $contents } = useShop().cart
  const subscribe = useCallback((onChange: () => void) => $contents.listen(onChange), [$contents])
  return useSyncExternalStore(
    subscribe,
    () => select($contents.get()),
    () => select(EMPTY_CART),
  )
}
