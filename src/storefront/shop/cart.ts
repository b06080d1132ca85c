import type { ReadableAtom } from 'nanostores'
import { array, is, string, type, unknown } from 'superstruct'
import { MAX_CART_LINES } from '../../domain/limits.ts'
import { type Line, lineKey, type LineProblem } from '../../domain/line.ts'
import { type Minor, toMajor } from '../../domain/money.ts'
import { lineAmount } from '../../domain/priced-line.ts'
import { minQuantity, quantityProblem } from '../../domain/quantity.ts'
import { sumBy } from '../../domain/sum.ts'
import type { CartSnapshot } from './events.ts'
import { SavedLine } from './saved-line.ts'
import type { Storage } from './storage.ts'

export interface CartContents {
  /** The outlet that the lines come from, which need not be the one being browsed. Null when empty. */
  outlet: string | null
  lines: Line[]
  notes: string
}

export type CartProblem = LineProblem | { reason: 'cart_full'; limit: number }

export interface Cart {
  $contents: ReadableAtom<CartContents>
  /** Adding from another outlet starts a new cart, so ask the shopper first. */
  add: (outlet: string, line: Line) => CartProblem | null
  /** Lowering is always allowed, so that a line over its stock can be brought back under it. */
  setQuantity: (key: string, quantity: number) => CartProblem | null
  /** Brings a line's price, limits and stock up to date. */
  refresh: (fresh: Line) => void
  remove: (key: string) => void
  /** Takes out what an order took, and leaves whatever was added since. */
  removeOrdered: (outlet: string, ordered: readonly Line[]) => void
  setNotes: (notes: string) => void
  clear: () => void
}

export const EMPTY_CART: CartContents = { outlet: null, lines: [], notes: '' }

const SavedCart = type({ outlet: string(), lines: array(unknown()), notes: unknown() })

/** A damaged line is dropped, and the good ones stay. */
function parseCart(data: unknown): CartContents {
  if (!is(data, SavedCart)) return EMPTY_CART
  const lines = data.lines.filter((line) => is(line, SavedLine))
  const notes = typeof data.notes === 'string' ? data.notes : ''
  return lines.length > 0 ? { outlet: data.outlet, lines, notes } : EMPTY_CART
}

export function createCart(storage: Storage): Cart {
  const saved = storage.open('cart', parseCart)

  function writeLines(change: (lines: Line[]) => Line[]): void {
    const contents = saved.read()
    const lines = change(contents.lines)
    saved.write(lines.length > 0 ? { ...contents, lines } : EMPTY_CART)
  }

  function replace(key: string, change: (line: Line) => Line): void {
    writeLines((lines) => lines.map((line) => (lineKey(line) === key ? change(line) : line)))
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
      saved.write({ ...contents, lines })
      return null
    },
    setQuantity(key, quantity) {
      const { lines } = saved.read()
      const line = lines.find((each) => lineKey(each) === key)
      if (!line) return null
      if (quantity < 1) return { reason: 'qty_min', limit: minQuantity(line) }
      const others = lines.filter((other) => other !== line)
      const problem = quantityProblem({ ...line, quantity }, others)
      const isLowering = quantity < line.quantity
      if (problem && isLowering === (problem.reason === 'qty_min')) return problem
      replace(key, (current) => ({ ...current, quantity }))
      return null
    },
    refresh: (fresh) => replace(lineKey(fresh), ({ quantity }) => ({ ...fresh, quantity })),
    remove: (key) => writeLines((lines) => lines.filter((line) => lineKey(line) !== key)),
    removeOrdered(outlet, ordered) {
      if (saved.read().outlet !== outlet) return
      const taken = new Map(ordered.map((line) => [lineKey(line), line.quantity]))
      writeLines((lines) =>
        lines
          .map((line) => ({ ...line, quantity: line.quantity - (taken.get(lineKey(line)) ?? 0) }))
          .filter((line) => line.quantity > 0),
      )
    },
    setNotes: (notes) => saved.write({ ...saved.read(), notes }),
    clear: () => saved.write(EMPTY_CART),
  }
}

export function subtotalOf(lines: readonly Line[]): Minor {
  return sumBy(lines, lineAmount)
}

/** The badge counts products, however many lines or units each has. */
export function distinctItems(lines: readonly Line[]): number {
  return new Set(lines.map((line) => `${line.kind}${line.itemId}`)).size
}

export function linesAt(contents: CartContents, outlet: string): Line[] {
  return contents.outlet === outlet ? contents.lines : EMPTY_CART.lines
}

export function snapshotOf({ outlet, lines }: CartContents, currency: string): CartSnapshot {
  return {
    outlet,
    currency,
    count: sumBy(lines, (line) => line.quantity),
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
