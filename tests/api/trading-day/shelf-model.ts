/** One variant's stock, as the model keeps it. */
export class Bin {
  readonly variantId: number
  /** Null while it is not tracked. */
  stock: number | null
  /** Units promised to orders, and units gone with them, by order. */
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

  get held(): number {
    return [...this.#holds.values()].reduce((sum, units) => sum + units, 0)
  }

  get left(): number {
    return (this.stock ?? Infinity) - this.held
  }

  hold(order: object, units: number): void {
    if (this.stock !== null) this.#holds.set(order, units)
  }

  sell(order: object): void {
    const units = this.#holds.get(order) ?? 0
    this.#holds.delete(order)
    this.#sales.set(order, units)
    this.#move(-units)
  }

  cancel(order: object, restock: boolean): void {
    this.#holds.delete(order)
    if (restock) this.#move(this.#sales.get(order) ?? 0)
  }

  set(stock: number): string {
    if (stock < this.held) return 'STOCK_NOT_ENOUGH'
    this.stock = stock
    this.edits++
    return 'ok'
  }

  untrack(): void {
    if (this.stock === null) return
    this.stock = null
    this.edits++
    this.#holds.clear()
    this.#sales.clear()
  }

  #move(change: number): void {
    if (this.stock !== null) this.stock += change
    this.drift += change
  }
}
