import { useEffect, useRef, useState } from 'react'
import type { Point } from '../../../domain/places/distance.ts'
import { useAction } from '../../../ui/use-action.ts'
import { useShop } from '../../runtime/context.ts'

interface Locating {
  run: () => void
  busy: boolean
  fault: 'blocked' | 'failed' | null
  /** For when the shopper sets the pin by hand, which an answer that comes later must not move. */
  giveUp: () => void
}

/** Asks the device where it is. It is busy until `onFound` has settled too. */
export function useLocating(onFound: (point: Point, isWanted: () => boolean) => unknown): Locating {
  const { outlets } = useShop()
  const [fault, setFault] = useState<Locating['fault']>(null)
  const asking = useRef<AbortController>(undefined)
  useEffect(() => () => asking.current?.abort(), [])
  const { run, busy } = useAction(async () => {
    const { signal } = (asking.current = new AbortController())
    await outlets.locate()
    if (signal.aborted) return
    const whereabouts = outlets.$whereabouts.get()
    if (whereabouts.status === 'found') await onFound(whereabouts.point, () => !signal.aborted)
    else setFault(whereabouts.status === 'blocked' ? 'blocked' : 'failed')
  })

  function giveUp(): void {
    asking.current?.abort()
    setFault(null)
  }
  return { run, busy, fault, giveUp }
}
