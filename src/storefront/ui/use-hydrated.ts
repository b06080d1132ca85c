import { useSyncExternalStore } from 'react'

const neverChanges = (): (() => void) => () => undefined

/** False on the server and while React takes over its markup. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  )
}
