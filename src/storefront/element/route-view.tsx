import { type ReactNode, type RefObject, useEffect, useLayoutEffect, useMemo, useRef } from 'react'
import { revealStart } from '../../ui/scrolling.ts'
import { Dialog } from '../../ui/sheet.tsx'
import { useShop, useStoreInfo, useTranslate } from '../runtime/context.ts'
import { formatRoute, type Route } from '../runtime/routing/routes.ts'
import { PlaceContext } from '../runtime/views/screen.tsx'
import { RouteScreen } from '../screens/route-screen.tsx'
import styles from './route-view.module.css'

interface RouteViewProps {
  route: Route
  /** Null while the moves being counted are a sheet's. */
  arrivals: number | null
}

export function InlineRoute({ route, arrivals }: RouteViewProps): ReactNode {
  return <Place route={route} arrivals={arrivals} inSheet={false} />
}

/** For a route whose own element is not on the page. */
export function RouteSheet({ route, arrivals }: RouteViewProps): ReactNode {
  const { router } = useShop()
  return (
    <Dialog
      label={useStoreInfo().name}
      size="route"
      onClose={router.closeSheet}
      onHidden={router.rehouseSheet}
    >
      <Place route={route} arrivals={arrivals} inSheet />
    </Dialog>
  )
}

function Place({ route, arrivals, inSheet }: RouteViewProps & { inSheet: boolean }): ReactNode {
  const frame = useRef<HTMLDivElement>(null)
  useArrival(frame, arrivals, formatRoute(route), inSheet)
  const place = useMemo(() => ({ route, inSheet }), [route, inSheet])
  return (
    <div ref={frame} className={styles.frame} tabIndex={-1}>
      <TestModeStrip />
      <PlaceContext value={place}>
        <RouteScreen route={route} />
      </PlaceContext>
    </div>
  )
}

/** After a move, and never on a page's first load, shows the new screen from its top and has it read out. */
function useArrival(
  frame: RefObject<HTMLElement | null>,
  arrivals: number | null,
  address: string,
  inSheet: boolean,
): void {
  const seen = useRef({ arrivals: inSheet ? null : arrivals, address })
  // The focus waits for a later effect, by when a sheet around the frame has opened.
  const awaitsFocus = useRef(false)

  useLayoutEffect(() => {
    const element = frame.current
    const before = seen.current
    const isUnderSheet =
      arrivals === null || (before.arrivals === null && before.address === address && !inSheet)
    seen.current = { arrivals, address }
    if (!element || isUnderSheet || arrivals === before.arrivals) return
    // A list that has put the shopper back where they were has settled both the scroll and the focus.
    const restored = element.querySelector('[data-restored]')
    restored?.removeAttribute('data-restored')
    if (restored) return
    if (inSheet) element.parentElement?.scrollTo(0, 0)
    else revealStart(element)
    awaitsFocus.current = true
  }, [frame, arrivals, address, inSheet])

  useEffect(() => {
    const element = frame.current
    if (element && awaitsFocus.current) focusHeading(element)
    awaitsFocus.current = false
  })
}

/** The heading may come later, with the screen's code or data; until then the frame holds the focus. */
function focusHeading(frame: HTMLElement): void {
  const heading = (): HTMLElement | null => frame.querySelector('h2[tabindex]:not([data-parked] *)')
  ;(heading() ?? frame).focus({ preventScroll: true })
  if (heading()) return
  const observer = new MutationObserver(() => heading()?.focus({ preventScroll: true }))
  observer.observe(frame, { childList: true, subtree: true })
  frame.addEventListener('blur', () => observer.disconnect(), { once: true })
}

/** Drawn with the screen below it, by the server too, so it never pushes anything down. */
export function TestModeStrip(): ReactNode {
  const t = useTranslate()
  return useStoreInfo().testMode && <p className={styles.strip}>{t('common.test_store')}</p>
}
