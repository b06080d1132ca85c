/** One variant's stock, as the model keeps it. */
export class Bin {
  readonly variantId: number
  /** Null while it is not tracked. */
  stock: number | null
  /** Units promised to orders, whether or not it is tracked, and counted units gone with them, by order. */
  readonly #holds = new Map<object, number>()
  readonly #sales = new Map<object, number>()
  /** All that orders have ever added to the stock or taken from it. */
  drift = 0
  /** How often staff have changed it. */
  edits = 0

  constructor(variantId: number, stock: number | null) {
    this.variantId = variantId
    this.stock = stock
  }

  get promised(): number {
    return [...this.#holds.values()].reduce((sum, units) => sum + units, 0)
  }

  get held(): number {
    return this.stock === null ? 0 : this.promised
  }

  get left(): number {
    return (this.stock ?? Infinity) - this.held
  }

  hold(order: object, units: number): void {
    this.#holds.set(order, units)
  }

  release(order: object, units: number): void {
    this.#holds.set(order, this.#holds.get(order)! - units)
  }

  sell(order: object, units: number): void {
    this.release(order, units)
    if (this.stock !== null) this.#sales.set(order, (this.#sales.get(order) ?? 0) + units)
    this.#move(-units)
  }

  restock(order: object, wanted: number): void {
    const sold = this.#sales.get(order) ?? 0
    const units = Math.min(sold, wanted)
    this.#sales.set(order, sold - units)
    this.#move(units)
  }

  set(stock: number): string {
    if (stock < this.promised) return 'STOCK_NOT_ENOUGH'
    this.stock = stock
    this.edits++
    return 'ok'
  }

  untrack(): void {
    if (this.stock === null) return
    this.stock = null
    this.edits++
    this.#sales.clear()
  }

  #move(change: number): void {
    if (this.stock === null) return
    this.stock += change
    this.drift += change
  }
}
