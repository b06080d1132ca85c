import { atom, type ReadableAtom, type WritableAtom } from 'nanostores'

export const ALERT_MS = 3000

export interface Alert {
  tone: 'success' | 'error'
  text: string
}

export interface Alerts {
  $current: ReadableAtom<Alert | null>
  /** The places that can show one. All but the topmost dialog are inert, so the last of these does. */
  $spots: WritableAtom<object[]>
  success: (text: string) => void
  error: (text: string) => void
  dismiss: (alert: Alert) => void
}

export function createAlerts(): Alerts {
  const $current = atom<Alert | null>(null)
  return {
    $current,
    $spots: atom<object[]>([]),
    success: (text) => $current.set({ tone: 'success', text }),
    error: (text) => $current.set({ tone: 'error', text }),
    dismiss(alert) {
      if ($current.get() === alert) $current.set(null)
    },
  }
}
