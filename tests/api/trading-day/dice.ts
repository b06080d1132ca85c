import { createHash } from 'node:crypto'

/** The same seed gives the same rolls. */
export class Dice {
  readonly #seed: number
  #rolls = 0

  constructor(seed: number) {
    this.#seed = seed
  }

  /** From `least` to `most`, both included. */
  between(least: number, most: number): number {
    const roll = createHash('sha256')
      .update(`${this.#seed} ${this.#rolls++}`)
      .digest()
      .readUInt32BE()
    return least + (roll % (most - least + 1))
  }

  oneIn(count: number): boolean {
    return this.between(1, count) === 1
  }

  pick<Thing>(things: readonly Thing[]): Thing | undefined {
    return things.length > 0 ? things[this.between(0, things.length - 1)] : undefined
  }
}
