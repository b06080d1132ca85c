import { useSyncExternalStore } from 'react'

/** The device and not the element, as what matters is whether a wallet's app can open. A phone on its side is short. */
const WIDE = '(min-width: 640px) and (min-height: 500px)'

function subscribe(onChange: () => void): () => void {
  const query = matchMedia(WIDE)
  query.addEventListener('change', onChange)
  return () => query.removeEventListener('change', onChange)
}

export function useIsOnPhone(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => !matchMedia(WIDE).matches,
    () => true,
  )
}
