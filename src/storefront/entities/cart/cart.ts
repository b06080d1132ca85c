import type { ReadableAtom } from 'nanostores'
import { array, is, string, type, unknown } from 'superstruct'
import { MAX_CART_LINES } from '../../../domain/limits.ts'
import { type Line, lineKey, type LineProblem } from '../../../domain/catalog/line.ts'
import { type Minor, toMajor } from '../../../domain/money.ts'
import { lineAmount } from '../../../domain/pricing/priced-line.ts'
import { quantityProblem } from '../../../domain/catalog/quantity.ts'
import { sumBy } from '../../../domain/sum.ts'
import type { Track } from '../../runtime/track.ts'
import type { CartSnapshot } from '../../runtime/events.ts'
import { SavedLine } from './saved-line.ts'
import type { Storage } from '../../runtime/storage.ts'

export interface CartLine extends Line {
  /** It stays in the cart, but is neither priced nor ordered. Adding it again checks it. */
  unchecked?: boolean
}

export interface CartContents {
  /** The outlet that the lines come from, which need not be the one being browsed. Null when empty. */
  outlet: string | null
  lines: CartLine[]
  notes: string
}

export type CartProblem = LineProblem | { reason: 'cart_full'; limit: number }

declare module '../../runtime/shop.ts' {
  interface Shop {
    cart: Cart
  }
}

export interface Cart {
  $contents: ReadableAtom<CartContents>
  /** Adding from another outlet starts a new cart, so ask the shopper first. */
  add: (outlet: string, line: Line) => CartProblem | null
  /** For the edits in `cart-edits.ts`, which the menu does not load. With `isOrdered`, no removal is tracked. */
  update: (change: (contents: CartContents) => Partial<CartContents>, isOrdered?: boolean) => void
  clear: () => void
}

export const EMPTY_CART: CartContents = { outlet: null, lines: [], notes: '' }

const SavedCart = type({ outlet: string(), lines: array(unknown()), notes: unknown() })

/** A damaged line is dropped, and the good ones stay. */
function parseCart(data: unknown): CartContents {
  // A check that fails builds an error, which a first visit should not wait for.
  if (!data || !is(data, SavedCart)) return EMPTY_CART
  const lines = data.lines.filter((line) => is(line, SavedLine))
  const notes = typeof data.notes === 'string' ? data.notes : ''
  return lines.length > 0 ? { outlet: data.outlet, lines, notes } : EMPTY_CART
}

export function createCart(storage: Storage, track: Track): Cart {
  const saved = storage.open('cart', parseCart)

  function edit(contents: CartContents): void {
    track('edit', saved.read().lines, contents.lines)
    saved.write(contents)
  }

  return {
    $contents: saved.$value,
    add(outlet, line) {
      const contents = saved.read().outlet === outlet ? saved.read() : { ...EMPTY_CART, outlet }
      const problem = quantityProblem(line, contents.lines)
      if (problem) return problem
      const twin = contents.lines.find((other) => lineKey(other) === lineKey(line))
      if (!twin && contents.lines.length >= MAX_CART_LINES)
        return { reason: 'cart_full', limit: MAX_CART_LINES }
      const lines = twin
        ? contents.lines.map((other) =>
            other === twin ? { ...line, quantity: twin.quantity + line.quantity } : other,
          )
        : [...contents.lines, line]
      edit({ ...contents, lines })
      return null
    },
    update(change, isOrdered) {
      const contents = { ...saved.read(), ...change(saved.read()) }
      const write = isOrdered ? saved.write : edit
      write(contents.lines.length > 0 ? contents : EMPTY_CART)
    },
    clear: () => edit(EMPTY_CART),
  }
}

export function subtotalOf(lines: readonly Line[]): Minor {
  return sumBy(lines, lineAmount)
}

export function unitsIn(lines: readonly Pick<Line, 'quantity'>[]): number {
  return sumBy(lines, (line) => line.quantity)
}

export function linesAt(contents: CartContents, outlet: string): Line[] {
  return contents.outlet === outlet ? contents.lines : EMPTY_CART.lines
}

export function snapshotOf({ outlet, lines }: CartContents, currency: string): CartSnapshot {
  return {
    outlet,
    currency,
    count: unitsIn(lines),
    subtotal: toMajor(subtotalOf(lines), currency),
    lines: lines.map((line) => ({
      productId: line.kind === 'product' ? line.itemId : null,
      comboId: line.kind === 'combo' ? line.itemId : null,
      variantId: line.variantId,
      name: line.name,
      variantName: line.variantName,
      price: toMajor(line.unitPrice, currency),
      quantity: line.quantity,
    })),
  }
}
