import { useState } from 'react'
import type { Point } from '../../../domain/places/distance.ts'
import { useAction } from '../../../ui/use-action.ts'
import { useShop } from '../../runtime/context.ts'

interface Locating {
  run: () => void
  busy: boolean
  fault: 'blocked' | 'failed' | null
  clearFault: () => void
}

/** Asks the device where it is. It is busy until `onFound` has settled too. */
export function useLocating(onFound: (point: Point) => unknown): Locating {
  const { outlets } = useShop()
  const [fault, setFault] = useState<Locating['fault']>(null)
  const { run, busy } = useAction(async () => {
    await outlets.locate()
    const whereabouts = outlets.$whereabouts.get()
    if (whereabouts.status === 'found') await onFound(whereabouts.point)
    else setFault(whereabouts.status === 'blocked' ? 'blocked' : 'failed')
  })
  return { run, busy, fault, clearFault: () => setFault(null) }
}
