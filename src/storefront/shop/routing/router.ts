import { atom, type ReadableAtom, type WritableAtom } from 'nanostores'
import type { AddressBar } from './address-bar.ts'
import { guard, type GuardFacts } from './guard.ts'
import { type Area, formatRoute, type Route, ROUTES } from './routes.ts'

/** What one element shows. Null `inline` means its resting screen. */
export interface Showing {
  inline: Route | null
  sheet: Route | null
  /** Counts the times that the shopper was brought here, so that the element knows when to take the focus. */
  arrivals: number
}

export const AT_REST: Showing = { inline: null, sheet: null, arrivals: 0 }

/** An element, as the router sees it. */
export interface Stage {
  owns: (area: Area) => boolean
  isVisible: () => boolean
  $showing: WritableAtom<Showing>
}

export interface Router {
  /** The element last touched, else the first. */
  $inUse: ReadableAtom<Stage | undefined>
  linkBase: string
  attach: (stage: Stage) => () => void
  markUsed: (stage: Stage) => void
  /** Routes wait until the guards have their facts. */
  start: () => void
  navigate: (route: Route, options?: { replace?: boolean }) => void
  closeSheet: () => void
  /** Sends an element back to its resting screen, after its attributes named a new one. */
  rest: (stage: Stage) => void
  /** Runs the guards again and finds the route its element again, after facts or elements changed. */
  review: () => void
}

/** A menu or an order stays as it was while the shopper is in another element; a checkout or a sign-in does not. */
const KEPT_AREAS: readonly Area[] = ['catalog', 'order']

export function createRouter(
  address: AddressBar,
  facts: () => GuardFacts,
  mayNavigate: (route: Route) => boolean,
): Router {
  const $inUse = atom<Stage | undefined>()
  /** Last used first, then in the order of arrival. */
  let stages: Stage[] = []
  let current: Route | null = null
  let underSheet: Route | null = null
  let started = false
  let stopListening: (() => void) | undefined

  function setStages(next: Stage[]): void {
    stages = next
    $inUse.set(stages[0])
  }

  function present(route: Route | null, isArrival: boolean): void {
    current = route
    const area = route && ROUTES[route.name].area
    const owner = area && stages.find((stage) => stage.owns(area) && stage.isVisible())
    const opener = route && !owner && (stages.find((stage) => stage.isVisible()) ?? stages[0])
    if (!opener) underSheet = route
    for (const stage of stages) {
      const before = stage.$showing.get()
      const keeps = route && before.inline && KEPT_AREAS.includes(ROUTES[before.inline.name].area)
      const inline = stage === owner ? route : keeps ? before.inline : null
      const sheet = stage === opener ? route : null
      const arrived = isArrival && (stage === owner || stage === opener || (!route && before.inline !== null))
      if (arrived || inline !== before.inline || sheet !== before.sheet) {
        stage.$showing.set({ inline, sheet, arrivals: before.arrivals + Number(arrived) })
      }
    }
  }

  function settle(asked: Route | null, isArrival: boolean): void {
    if (!started) return void (current = asked)
    const route = asked && guard(asked, facts())
    if (route !== asked) address.write(route, true)
    present(route, isArrival || (route !== asked && asked === current && stages.some(hasBeenVisited)))
  }

  function follow(isArrival: boolean): void {
    const route = address.read()
    const isSame = route === undefined || (route && current && formatRoute(route) === formatRoute(current))
    settle(isSame ? current : route, isArrival && !isSame)
  }

  return {
    $inUse,
    linkBase: address.linkBase,
    attach(stage) {
      stopListening ??= address.listen(() => follow(true))
      setStages([...stages, stage])
      follow(false)
      return () => {
        setStages(stages.filter((other) => other !== stage))
        if (stages.length > 0) return follow(false)
        stopListening?.()
        stopListening = undefined
      }
    },
    markUsed(stage) {
      if (stages[0] !== stage && stages.includes(stage))
        setStages([stage, ...stages.filter((each) => each !== stage)])
    },
    start() {
      if (started) return
      started = true
      settle(current, false)
    },
    navigate(asked, { replace = false } = {}) {
      const route = started ? guard(asked, facts()) : asked
      if (!mayNavigate(route)) return
      address.write(route, replace)
      settle(route, true)
    },
    closeSheet() {
      address.write(underSheet, true)
      settle(underSheet, false)
    },
    rest(stage) {
      const { inline, arrivals } = stage.$showing.get()
      stage.$showing.set({ ...AT_REST, arrivals })
      const heldAddress = inline !== null && inline === current
      if (heldAddress) address.write(null, true)
      settle(heldAddress ? null : current, false)
    },
    review: () => settle(current, false),
  }
}

function hasBeenVisited(stage: Stage): boolean {
  return stage.$showing.get().arrivals > 0
}
