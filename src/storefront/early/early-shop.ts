import type { Line } from '../../domain/catalog/line.ts'
import { revealStart, scrollToOffset } from '../../ui/scrolling.ts'
import { guarded } from '../element/browser-platform.ts'
import type { EarlyRequest, ShownScreen, TrackedStep } from '../element/contract.ts'
import { dispatch } from '../element/dispatch.ts'
import type { EarlyMenu, FirstState } from '../element/scene.ts'
import { centreInRail, headingOf, jumpTo } from '../features/catalog/jump-to.ts'
import type { Place } from '../features/catalog/shown-menu.ts'
import { DOUBLE_TAP_MS, unitsOf } from '../features/catalog/tile-lines.ts'
import type { CartSnapshot } from '../runtime/events.ts'
import { storageKey } from '../runtime/storage-key.ts'
import { createStorage } from '../runtime/storage.ts'
import { createCartView } from './cart-view.ts'
import { pushRoute, routesBehind } from './early-address.ts'
import { createEarlyCart } from './early-cart.ts'
import { adoptCss, type EarlyScreen, findTiles, type ShownTile, viewOf } from './early-screens.ts'
import type { HeldTaps } from './held-taps.ts'

/** A menu that works before React: adding, going to a section, opening an item and coming back. */
export interface EarlyShop {
  /** Answers a tap and drops it, or leaves it held. */
  answer: (control: HTMLElement, event: Event) => void
  canAdd: () => boolean
  cart: () => CartSnapshot
  stop: () => ShownScreen
  /** True if there was anything to put back. */
  restoreMarkup: () => boolean
}

const BACK = '[part~=header]>:first-child'

interface Visit extends EarlyScreen {
  showCart?: (lines: readonly Line[]) => void
  /** How the shopper came here. The first screen has none. */
  came?: {
    path: string
    /** Its place in the history, or 0 if it has no entry. */
    depth: number
    link: HTMLElement
    top: number
  }
}

export function openEarlyShop(
  request: EarlyRequest,
  first: EarlyScreen,
  menu: EarlyMenu,
  taps: HeldTaps,
): EarlyShop {
  const { host, root, api, store, memory } = request
  const { scene, build } = first.state
  const outlet = scene.outlet ?? ''
  const tracked: TrackedStep[] = []
  const cart = createEarlyCart(request, outlet, menu.currency, tracked)
  const listening = new AbortController()
  const behind: Visit[] = []
  let now = visitOf(first)
  let css = request.screen.css
  /** The link whose screen is on its way. */
  let opening: HTMLElement | undefined
  /** Whether a tap that keeps to this screen is answered. */
  let isLive = true
  let emptiedAt = -Infinity
  let jumped: { link: HTMLElement; mark: Element | null; isStill: () => boolean } | undefined

  function visitOf(screen: EarlyScreen, came?: Visit['came']): Visit {
    const { early } = screen.state
    return { ...screen, came, showCart: early && createCartView(screen, early) }
  }

  const showCart = (): void => now.showCart?.(cart.lines())

  function show(next: Visit): void {
    unmarkJump()
    now.view.replaceWith(next.view)
    now = next
    showCart()
  }

  async function step({ item, link, plus }: ShownTile, button: HTMLElement, event: Event): Promise<void> {
    if (!(button === plus ? await cart.more(item) : cart.less(item))) return
    taps.drop(button)
    // One more that was refused is not wanted after one less.
    if (plus) taps.drop(plus)
    showCart()
    if (unitsOf(item, cart.lines()) > 0) return
    emptiedAt = event.timeStamp
    link.focus({ preventScroll: true })
  }

  /** Leaving a screen would lose a tap that waits on it for React, so the move waits behind that. */
  function mayLeave(by?: HTMLElement): boolean {
    const waiting = [...now.view.querySelectorAll('[data-held]')]
    return !listening.signal.aborted && waiting.every((control) => control === by || control === opening)
  }

  /** The server renders the screen. If that fails, or React comes first, the tap is still held. */
  async function open(link: HTMLElement, path: string, arrive: () => void): Promise<void> {
    if (opening === link || !mayLeave(link)) return
    if (opening) taps.drop(opening)
    opening = link
    const screen = await request.requestScreen({ route: path, outlet, css: 'added' })
    const state = screen?.state as FirstState | undefined
    if (opening !== link || !screen || !state?.scene.inline || state.build !== build || !mayLeave(link))
      return
    try {
      if (!css.includes(screen.css)) adoptCss(root, screen.css, root.adoptedStyleSheets)
    } catch {
      // Older Safari cannot adopt a style sheet.
      return
    }
    css += screen.css
    opening = undefined
    taps.drop(link)
    if (!dispatch(host, 'store-navigate', { name: state.scene.inline.name, path })) return
    behind.push(now)
    const came = {
      path,
      link,
      top: link.getBoundingClientRect().top,
      depth: pushRoute(request, path, now.came?.path ?? menu.path),
    }
    show(visitOf({ view: viewOf(screen), state }, came))
    arrive()
  }

  function goBack(): void {
    const { came } = now
    const before = behind.pop()
    if (!before || !came) return
    opening = undefined
    show(before)
    scrollToOffset(came.link, came.top)
    came.link.focus({ preventScroll: true })
  }

  function openItem({ item, link }: ShownTile): Promise<void> {
    const opened = open(link, pathOf(link).replace(/\?.*/s, ''), () => {
      tracked.push(['select', item])
      revealStart(now.view.firstElementChild ?? host)
      now.view.querySelector<HTMLElement>('h2[tabindex]')?.focus({ preventScroll: true })
    })
    return opened.then(request.preloadDetail)
  }

  /** False if the section is not among the rows that are here. */
  function jump(id: string): boolean {
    const link = now.view.querySelector<HTMLElement>(`[data-stop="${id}"]`)
    const heading = headingOf(now.view, Number(id))
    const rail = link?.parentElement
    if (!link || !heading || !rail) return false
    unmarkJump()
    const mark = rail.querySelector('[aria-current]')
    mark?.removeAttribute('aria-current')
    link.setAttribute('aria-current', 'true')
    now.view.removeAttribute('id')
    const top = jumpTo(heading, rail)
    centreInRail(rail, link)
    jumped = {
      link,
      mark,
      isStill: () => root.activeElement === heading && heading.getBoundingClientRect().top === top,
    }
    return true
  }

  function unmarkJump(): void {
    jumped?.link.removeAttribute('aria-current')
    jumped?.mark?.setAttribute('aria-current', 'true')
    jumped = undefined
  }

  const pathOf = (link: HTMLElement): string =>
    link.getAttribute('href')?.slice(now.state.scene.linkBase.length) ?? ''

  addEventListener(
    'popstate',
    () => {
      const back = now.view.querySelector<HTMLElement>(BACK)
      while (now.came && now.came.depth > routesBehind().length) {
        if (back && !now.state.early && !mayLeave()) return taps.hold(back)
        goBack()
      }
    },
    { signal: listening.signal },
  )
  showCart()

  return {
    answer(control, event) {
      if (!isLive) return
      const tile = findTiles(now.state, control.closest('li')).find(
        ({ link, plus }) => link === control || plus?.parentNode === control.parentNode,
      )
      const { stop } = control.dataset
      if (tile && tile.link !== control) void step(tile, control, event)
      else if (tile && event.timeStamp - emptiedAt < DOUBLE_TAP_MS) taps.drop(control)
      else if (tile) void openItem(tile)
      else if (stop && jump(stop)) taps.drop(control)
      else if (stop) void open(control, pathOf(control), () => jump(stop))
      else if (now.came && !now.state.early && control.matches(BACK) && mayLeave(control)) {
        taps.drop(control)
        const path = behind.at(-1)?.state.early?.path
        if (!dispatch(host, 'store-navigate', { name: 'home', path })) return
        if (now.came.depth > 0) history.back()
        else goBack()
      }
    },
    canAdd: () => !cart.isElsewhere(),
    cart: cart.snapshot,
    stop() {
      listening.abort()
      isLive = false
      opening = undefined
      const { came, state } = now
      const left = behind.at(-1)?.state
      const tile = came?.link.dataset.tile
      if (tile && left?.early) {
        const place: Place = { address: outlet + left.early.path, tile, top: came.top, pageCounts: [] }
        createStorage(guarded('sessionStorage', memory), (name) => storageKey(api, store, name))
          .open('place', (data) => data)
          .write(place)
      }
      if (tracked.length > 0 && scene.inline)
        tracked.unshift(['list', scene.inline, findTiles(first.state, first.view).map(({ item }) => item)])
      const data = { ...left?.data, ...state.data }
      return {
        html: '',
        css,
        state: { ...state, data, menu: left?.scene.inline },
        path: came?.path,
        tracked,
        join(shop) {
          cart.join(shop)
          isLive = true
        },
      }
    },
    restoreMarkup() {
      isLive = false
      // React finishes the jump, with the rows that should follow it, unless the shopper has moved on.
      if (jumped?.isStill()) taps.hold(jumped.link)
      unmarkJump()
      now.showCart?.([])
      return cart.lines().length > 0 && Boolean(now.showCart)
    },
  }
}
