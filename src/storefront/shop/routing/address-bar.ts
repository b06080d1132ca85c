import { formatRoute, parseRoute, type Route } from './routes.ts'

export type Routing = 'hash' | 'memory' | 'path'

/** Where the current route is kept. Null is "at rest": the address names none of our routes. */
export interface AddressBar {
  /** Undefined when the host moved to an address of its own, which is no reason to change the shop. */
  read: () => Route | null | undefined
  write: (route: Route | null, replace: boolean) => void
  listen: (onChange: () => void) => () => void
  /** Goes before a route's path in a link. */
  linkBase: string
}

type Browser = Pick<Window, 'location' | 'history' | 'addEventListener' | 'removeEventListener'>

/** Links lead to the hosted page, so that "open in a new tab" still works. */
export function memoryAddress(hostedPage: string): AddressBar {
  return {
    read: () => undefined,
    write: () => undefined,
    listen: () => () => undefined,
    linkBase: hostedPage,
  }
}

export function hashAddress(browser: Browser): AddressBar {
  const { location } = browser
  const page = (): string => location.href.replace(/#.*/s, '')
  const ours = (): Route | null => parseRoute(location.hash.slice(1))
  let restingHash = ours() ? '' : location.hash
  let isResting = !ours()
  return {
    read() {
      const route = ours()
      if (!route && isResting) restingHash = location.hash
      if (!route && location.hash && location.hash !== restingHash) return undefined
      isResting = !route
      return route
    },
    write(route, replace) {
      isResting = !route
      go(browser, page() + (route ? `#${formatRoute(route)}` : restingHash), replace)
    },
    listen: (onChange) => onTraversal(browser, onChange),
    linkBase: '#',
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
    write: (route, replace) =>
      go(browser, location.origin + (route ? base + formatRoute(route) : restingAddress), replace),
    listen: (onChange) => onTraversal(browser, onChange),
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

function go({ history, location }: Browser, url: string, replace: boolean): void {
  if (url === location.href) return
  try {
    if (replace) history.replaceState(history.state, '', url)
    else history.pushState(null, '', url)
  } catch {
    // A sandboxed frame may refuse; the shop then moves without the address.
  }
}

function onTraversal(browser: Browser, onChange: () => void): () => void {
  browser.addEventListener('popstate', onChange)
  return () => browser.removeEventListener('popstate', onChange)
}
