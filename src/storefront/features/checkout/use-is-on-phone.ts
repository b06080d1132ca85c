import { useSyncExternalStore } from 'react'
import { isOnPhone, LARGER_THAN_PHONE } from '../../runtime/is-on-phone.ts'

function subscribe(onChange: () => void): () => void {
  const query = matchMedia(LARGER_THAN_PHONE)
  query.addEventListener('change', onChange)
  return () => query.removeEventListener('change', onChange)
}

export function useIsOnPhone(): boolean {
  return useSyncExternalStore(subscribe, isOnPhone, () => true)
}
