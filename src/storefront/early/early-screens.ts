import type { FirstScreen } from '../../contract/shop/first-screen.ts'
import type { Item } from '../../domain/catalog/catalog.ts'
import { HYDRATED_TAG } from '../element/contract.ts'
import type { FirstState } from '../element/scene.ts'

/** One of the server's screens, as nodes. */
export interface EarlyScreen {
  view: HTMLElement
  state: FirstState
}

export interface ShownTile {
  item: Item
  link: HTMLElement
  /** Only where the server drew an Add that can be pressed. */
  plus: HTMLElement | null
}

/** Throws where the page's Trusted Types policy forbids markup from a string. */
export function viewOf({ html }: FirstScreen): HTMLElement {
  const view = document.createElement(HYDRATED_TAG)
  view.innerHTML = html
  return view
}

export function adoptCss(root: ShadowRoot, css: string, others: CSSStyleSheet[] = []): void {
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(css)
  root.adoptedStyleSheets = [...others, sheet]
}

/** The tiles in a part of a screen, or only one item's, each with its item from the data that was rendered. */
export function findTiles({ data }: FirstState, within: Element | null, name?: string): ShownTile[] {
  const items = Object.values(data).flatMap((query) => (query.data as { rows?: Item[] })?.rows ?? [])
  const links = within?.querySelectorAll<HTMLElement>(name ? `a[data-tile="${name}"]` : 'a[data-tile]') ?? []
  return [...links].flatMap((link) => {
    const item = items.find(({ kind, id }) => `${kind}-${id}` === link.dataset.tile)
    const plus =
      link.closest('li')?.querySelector<HTMLElement>('[part~=tile-stepper]>:last-child:enabled') ?? null
    return item ? { item, link, plus } : []
  })
}
