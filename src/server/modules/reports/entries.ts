import { sql, type SQL } from 'drizzle-orm'
import { ACCEPTED } from '../orders/index.ts'
import { creditNotes, orders } from '../orders/tables.ts'
import { type Day, during } from './day.ts'
import { ROW_NAMES, ROWS } from './rows.ts'

/**
 * A day's books, to select from: an entry for each order that was placed, and one of negative figures for each credit
 * note. A credit note belongs to the day that it was given, so it never changes a day that has been reported.
 */
export function entriesOn(day: Day): SQL {
  const ofOrder = sql`orders.id as order_id, number, customer_name, state, state in ${ACCEPTED} as is_sale,
    payment_method, paid_at, part_paid`
  const rowsOf = (kind: 'order' | 'note'): SQL =>
    sql.join(
      ROW_NAMES.map((name) => sql`${ROWS[name][kind] ?? sql`0`} as ${sql.identifier(name)}`),
      sql`, `,
    )
  return sql`(
    select ${ofOrder}, ${rowsOf('order')}, false as is_note, id, created_at as at, total, tax,
      null::jsonb as credited_lines, null as reason
    from ${orders} where ${during(day, orders.createdAt)}
    union all
    select ${ofOrder}, ${rowsOf('note')}, true, credit_notes.id, credit_notes.created_at, -amount, -credit_notes.tax,
      lines, reason
    from ${creditNotes} join ${orders} on orders.id = order_id where ${during(day, creditNotes.createdAt)}
  ) entries`
}
