import { BUILD } from '../element/build.ts'
import { type Early, type EarlyRequest, HYDRATED_TAG, type ShownScreen } from '../element/contract.ts'
import { dispatch } from '../element/dispatch.ts'
import type { FirstState } from '../element/scene.ts'
import { afterPaint } from './after-paint.ts'
import { twins } from './cart-view.ts'
import { adoptCss, viewOf } from './early-screens.ts'
import { type EarlyShop, openEarlyShop } from './early-shop.ts'
import { holdTaps } from './held-taps.ts'

/** Puts the server's screen into an element, unless it is there already, and looks after it until React comes. */
export function showFirstScreen(request: EarlyRequest): Early {
  const { host, root, screen, store } = request
  const state = screen.state as FirstState
  const sent = root.querySelector<HTMLElement>(HYDRATED_TAG)
  const view = sent ?? viewOf(screen)
  // The styles leave what is surely off screen out of the first frame. After a reload or Back, any part may be on it.
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  if (arrival?.type === 'navigate') view.id = 'first-frame'
  const showAll = (): void => view.removeAttribute('id')
  if (!sent) {
    adoptCss(root, screen.css)
    root.replaceChildren(view)
  }

  let shop: EarlyShop | undefined
  /** The frame after the first is left free for a tap too. */
  let isFrameTaken = true
  const taps = holdTaps(root, (control, event) => {
    isFrameTaken = true
    shop?.answer(control, event)
  })
  // Another build's markup may not be what this script expects.
  if (state.early && state.build === BUILD) shop = openEarlyShop(request, { view, state }, state.early, taps)

  let stopped: ShownScreen | undefined
  let isAnnounced = false
  let focused: Element | null = null

  function announce(): void {
    if (stopped || !shop?.canAdd()) return
    isAnnounced = true
    dispatch(host, 'store-ready', { store })
  }
  /** The rest of the menu takes a long frame, which the answer to a tap must not share. */
  function showAllWhenFree(): void {
    if (isFrameTaken) requestAnimationFrame(showAllWhenFree)
    else showAll()
    isFrameTaken = false
  }
  afterPaint(() => {
    requestAnimationFrame(showAllWhenFree)
    // A script further down the page has its chance to listen.
    if (document.readyState !== 'loading') announce()
    else document.addEventListener('DOMContentLoaded', announce, { once: true })
  })

  function stop(): ShownScreen {
    showAll()
    return (stopped ??= shop?.stop() ?? screen)
  }
  return {
    cart: () => shop?.cart() ?? null,
    stop,
    restoreMarkup() {
      focused = root.activeElement
      return shop?.restoreMarkup() ?? false
    },
    release() {
      stop()
      taps.release((control) => twins.get(control)?.())
      const twinOfFocused = focused && twins.get(focused)
      if (twinOfFocused) queueMicrotask(() => twinOfFocused()?.focus({ preventScroll: true }))
      return isAnnounced
    },
  }
}
