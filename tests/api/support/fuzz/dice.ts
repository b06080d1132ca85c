import { createHash } from 'node:crypto'

/** Repeatable choices. Without a seed, each is the first on offer. */
export class Dice {
  readonly #seed: number | undefined
  #throws = 0

  constructor(seed?: number) {
    this.#seed = seed
  }

  pick<Choice>(choices: readonly Choice[]): Choice {
    if (this.#seed === undefined) return choices[0]!
    const digest = createHash('sha256')
      .update(`${this.#seed} ${this.#throws++}`)
      .digest()
    return choices[digest.readUInt32BE() % choices.length]!
  }

  /** True every time but one in `count`. */
  usually(count: number): boolean {
    return this.pick(Array.from({ length: count }, (_, index) => index < count - 1))
  }
}
