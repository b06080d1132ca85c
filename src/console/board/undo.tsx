import { createContext, type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import { UNDO_MS, undoStep } from '../../contract/console/board.ts'
import type { WireOrder } from '../../contract/shop/orders.ts'
import { Button } from '../../ui/button.tsx'
import { Offscreen } from '../../ui/theme.tsx'
import type { Action } from '../../ui/use-action.ts'
import { useProvided, useTools } from '../context.ts'
import { Steady } from './steady.tsx'
import styles from './undo.module.css'
import { useOrderAction } from './use-order-action.ts'

interface TakenStep {
  /** As the step left it. */
  order: WireOrder
  stepId: string
  /** For a step that left the order's status as it was. */
  label?: string
}

type Offer = (step: TakenStep | undefined) => void

const OfferContext = createContext<Offer | null>(null)

export const useOfferUndo = (): Offer => useProvided(OfferContext)

/** Offers to undo this device's latest step, since its card may have moved off the screen. */
export function UndoOffers({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTools()
  const [latest, setLatest] = useState<TakenStep>()
  useEffect(() => {
    if (!latest) return undefined
    const timer = setTimeout(() => setLatest(undefined), UNDO_MS)
    return () => clearTimeout(timer)
  }, [latest])

  return (
    <OfferContext value={setLatest}>
      {children}
      <Offscreen>
        <output>
          {latest &&
            t('undo.announce', { ...latest.order, status_desc: latest.label ?? latest.order.status_desc })}
        </output>
      </Offscreen>
      {latest && <UndoBar key={latest.stepId} {...latest} />}
    </OfferContext>
  )
}

function useUndo({ order, stepId }: TakenStep): Action<[]> {
  const { t, call, alerts } = useTools()
  const offer = useOfferUndo()
  return useOrderAction(
    () => call(undoStep, { params: { id: order.id }, body: { step_id: stepId } }),
    (restored) => {
      offer(undefined)
      alerts.success(t('undo.done', restored))
    },
  )
}

export function UndoButton(step: TakenStep): ReactNode {
  const { t } = useTools()
  const undo = useUndo(step)
  return (
    <Button variant="quiet" busy={undo.busy} onClick={() => undo.run()}>
      {t('undo.undo')}
    </Button>
  )
}

function UndoBar(step: TakenStep): ReactNode {
  const { t } = useTools()
  const undo = useUndo(step)
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isTyping = event.target instanceof Element && event.target.matches('input, textarea')
    if (event.key === 'z' && (event.ctrlKey || event.metaKey) && !isTyping) undo.run()
  })
  useEffect(() => {
    const listening = new AbortController()
    addEventListener('keydown', (event) => onKey(event), { signal: listening.signal })
    return () => listening.abort()
  }, [])

  return (
    <Steady className={styles.bar} data-covers>
      <section aria-label={t('undo.last_step')}>
        <p>
          <b>{step.order.order_no}</b> {step.label ?? step.order.status_desc}
        </p>
        <Button
          variant="secondary"
          busy={undo.busy}
          aria-keyshortcuts="Control+Z Meta+Z"
          onClick={() => undo.run()}
        >
          {t('undo.undo')}
        </Button>
      </section>
    </Steady>
  )
}
