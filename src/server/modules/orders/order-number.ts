import { randomInt } from 'node:crypto'
import { onlyRow, type Tx } from '../../platform/db/database.ts'

/** No vowels, so no words, and nothing that looks like a digit. */
const LETTERS = 'CDFGHJKLMNPRTVWX'

/** Such as `KM-4821`: short enough to call across a counter, and no clue to how much the shop sells. */
function drawOrderNumber(attempt: number): string {
  // A store that keeps drawing taken numbers has outgrown two letters.
  const letters = Array.from(
    { length: 2 + Math.floor(attempt / 3) },
    () => LETTERS[randomInt(LETTERS.length)],
  )
  return `${letters.join('')}-${randomInt(1000, 10_000)}`
}

export type OrderIdentity = { id: number; number: string }

/** The lock keeps the number from an order that is being placed at the same instant. */
const DRAW = `
  select nextval('orders_id_seq')::integer as id, pg_try_advisory_xact_lock(hashtextextended('number ' || $2, $1))
    and not exists(select from orders where store_id = $1::integer and number = $2) as is_free`

/** Drawn ahead, so that recording the order need not wait for the database. */
export async function drawIdentity(tx: Tx, storeId: number): Promise<OrderIdentity> {
  for (let attempt = 0; ; attempt++) {
    const number = drawOrderNumber(attempt)
    const { rows } = await tx.executePrepared(DRAW, [storeId, number])
    const { id, is_free: isFree } = onlyRow(rows) as { id: number; is_free: boolean }
    if (isFree) return { id, number }
  }
}

/** However a person typed it: `#km 4821`. */
export function normalizeOrderNumber(typed: string): string {
  return typed
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, '')
    .replace(/(?<=[A-Z])(?=\d)/, '-')
}
