import type { Line } from '../../domain/catalog/line.ts'
import { formatMoney } from '../../domain/money.ts'
import type { EarlyMenu } from '../element/scene.ts'
import { subtotalOf, unitsIn } from '../entities/cart/cart.ts'
import { unitsOf } from '../features/catalog/tile-lines.ts'
import { type EarlyScreen, findTiles, type ShownTile } from './early-screens.ts'

type ShowLines = (lines: readonly Line[]) => void

/** Where React will draw its own copy of a control that was added here. */
export const twins = new WeakMap<Element, () => HTMLElement | null>()

function elementOf(html: string): HTMLElement {
  const holder = document.createElement('template')
  holder.innerHTML = html
  return holder.content.firstElementChild as HTMLElement
}

const fill = (text: string | null, values: Record<string, unknown>): string =>
  (text ?? '').replace(/{(\w+)}/g, (_, name: string) => String(values[name]))

/**
 * Shows a cart's lines in the server's menu, with the server's own markup for them. Showing none puts every node back
 * as it came, which hydration needs.
 */
export function createCartView({ view, state }: EarlyScreen, menu: EarlyMenu): ShowLines {
  const showBar = barView(view, menu)
  /** Only the tiles of items that have been in the cart are looked for, so a long menu costs no more. */
  const steppers = new Map<string, ShowLines[]>()
  return (lines) => {
    for (const { kind, itemId } of lines) {
      const name = `${kind}-${itemId}`
      if (steppers.has(name)) continue
      const views = findTiles(state, view, name).map((tile) => stepperView(tile, menu))
      steppers.set(name, views)
    }
    for (const show of [showBar, ...steppers.values()].flat()) show(lines)
  }
}

function stepperView({ item, plus }: ShownTile, menu: EarlyMenu): ShowLines {
  const box = plus?.parentElement
  const figure = box?.querySelector('b')
  if (!plus || !box || !figure) return () => undefined
  const empty = { className: box.className, label: plus.getAttribute('aria-label') ?? '' }
  let shown = 0

  return (lines) => {
    const count = unitsOf(item, lines)
    if (count === shown) return
    const counted = elementOf(menu.stepper)
    const labelOf = (button: Element | null): string =>
      fill(button && button.getAttribute('aria-label'), { name: item.name, count })
    const minus = counted.firstElementChild
    if (minus && shown === 0) {
      minus.setAttribute('aria-label', labelOf(minus))
      twins.set(minus, () => box.querySelector('button:first-child'))
      box.prepend(minus)
    }
    if (count === 0) box.firstElementChild?.remove()
    box.className = count ? counted.className : empty.className
    plus.setAttribute('aria-label', count ? labelOf(counted.lastElementChild) : empty.label)
    figure.textContent = count ? String(count) : ''
    shown = count
  }
}

function barView(view: HTMLElement, menu: EarlyMenu): ShowLines {
  const place = view.querySelector('[part~=action-bar]')
  let bar: HTMLElement | undefined
  return (lines) => {
    const count = unitsIn(lines)
    if (count === 0) return bar?.remove()
    const items = fill(count === 1 ? menu.oneItem : menu.someItems, { count })
    const next = elementOf(fill(menu.bar, { items, total: formatMoney(subtotalOf(lines), menu.currency) }))
    // The link itself stays, as it may have the focus or a tap.
    if (bar) bar.replaceChildren(...next.childNodes)
    bar ??= next
    twins.set(bar, () => place?.querySelector('[part~=cart-bar]') ?? null)
    if (bar.parentNode !== place) place?.append(bar)
  }
}
