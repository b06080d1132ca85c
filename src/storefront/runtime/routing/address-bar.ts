import { memoryStore } from '../platform.ts'
import { formatRoute, parseRoute, type Route } from './routes.ts'

export type Routing = 'hash' | 'memory' | 'path'

/** Where the current route is kept. Null is "at rest": the address names none of our routes. */
export interface AddressBar {
  /** Undefined when the host moved to an address of its own, which is no reason to change the shop. */
  read: () => Route | null | undefined
  write: (route: Route | null, replace: boolean) => void
  /** Goes back to a route: through the history where it can, so that Back is not spent on what was undone. */
  retreat: (route: Route | null) => void
  listen: (onChange: () => void) => () => void
  /** Goes before a route's path in a link. */
  linkBase: string
}

/** As many entries as a browser keeps for Back. */
export const HISTORY_LENGTH = 50

type Browser = Pick<Window, 'document' | 'location' | 'history' | 'addEventListener' | 'removeEventListener'>

/** Links lead to the hosted page, so that "open in a new tab" still works. */
export function memoryAddress(hostedPage: string, memory = memoryStore()): AddressBar {
  const write = (route: Route | null): void => memory.set(hostedPage, route && formatRoute(route))
  return {
    read: () => parseRoute(memory.get(hostedPage) ?? ''),
    write,
    retreat: write,
    listen: () => () => undefined,
    linkBase: hostedPage,
  }
}

export function hashAddress(browser: Browser): AddressBar {
  // `location.hash` cannot tell a host's `href="#"` from no hash at all.
  const hash = (): string => /#.*/s.exec(browser.location.href)?.[0] ?? ''
  const ours = (): Route | null => parseRoute(hash().slice(1))
  let restingHash = ours() ? '' : hash()
  let isResting = !ours()
  return {
    read() {
      const route = ours()
      if (!route && isResting) restingHash = hash()
      if (!route && hash() && hash() !== restingHash) return undefined
      isResting = !route
      return route
    },
    ...inHistory(browser, (route) => {
      isResting = !route
      return browser.location.href.replace(/#.*/s, '') + (route ? `#${formatRoute(route)}` : restingHash)
    }),
    // Under a `<base>`, a bare hash would lead to another page.
    get linkBase() {
      return browser.document.querySelector('base[href]')
        ? browser.location.href.replace(/^\w+:|#.*/gs, '') + '#'
        : '#'
    },
  }
}

export function pathAddress(browser: Browser, givenBase?: string): AddressBar {
  const { location } = browser
  const base = (givenBase ?? guessBase(location.pathname)).replace(/\/+$/, '')
  const read = (): Route | null => {
    if (!`${location.pathname}/`.startsWith(`${base}/`)) return null
    const route = parseRoute((location.pathname.slice(base.length) || '/') + location.search)
    // The page's own address, with at most a campaign tag, is not a request for anything.
    const { q, group_id, special_type } = route?.query ?? {}
    return route?.name === 'home' && !q && !group_id && !special_type ? null : route
  }
  const restingAddress = read() ? `${base}/` : location.pathname + location.search
  return {
    read,
    ...inHistory(browser, (route) => location.origin + (route ? base + formatRoute(route) : restingAddress)),
    linkBase: base,
  }
}

/** What is left of a path once the longest ending that is a route is taken off. */
function guessBase(pathname: string): string {
  const slashes = [...pathname.matchAll(/\//g)].map((match) => match.index)
  return pathname.slice(
    0,
    slashes.find((index) => parseRoute(pathname.slice(index))),
  )
}

function inHistory(
  browser: Browser,
  addressOf: (route: Route | null) => string,
): Pick<AddressBar, 'write' | 'retreat' | 'listen'> {
  const { history, location } = browser
  /** The entries behind this one, as far as we made them ourselves. */
  let trail: string[] = []

  function write(route: Route | null, replace: boolean): void {
    const [from, to] = [location.href, addressOf(route)]
    if (from === to) return
    try {
      if (replace) return history.replaceState(history.state, '', to)
      history.pushState(null, '', to)
      trail = [...trail, from].slice(-HISTORY_LENGTH)
    } catch {
      // A sandboxed frame may refuse; the shop then moves without the address.
    }
  }

  return {
    write,
    retreat(route) {
      const index = trail.lastIndexOf(addressOf(route))
      if (index < 0) write(route, true)
      else history.go(-trail.splice(index).length)
    },
    listen(onChange) {
      function traversed(): void {
        trail = []
        onChange()
      }
      trail = []
      browser.addEventListener('popstate', traversed)
      return () => browser.removeEventListener('popstate', traversed)
    },
  }
}
