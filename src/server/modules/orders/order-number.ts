import { randomInt } from 'node:crypto'

/** No vowels, so no words, and nothing that looks like a digit. */
const LETTERS = 'CDFGHJKLMNPRTVWX'

/** Such as `KM-4821`: short enough to call across a counter, and no clue to how much the shop sells. */
export function drawOrderNumber(attempt: number): string {
  // A store that keeps drawing taken numbers has outgrown two letters.
  const letters = Array.from(
    { length: 2 + Math.floor(attempt / 3) },
    () => LETTERS[randomInt(LETTERS.length)],
  )
  return `${letters.join('')}-${randomInt(1000, 10_000)}`
}

/** However a person typed it: `#km 4821`. */
export function normalizeOrderNumber(typed: string): string {
  return typed
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, '')
    .replace(/(?<=[A-Z])(?=\d)/, '-')
}
