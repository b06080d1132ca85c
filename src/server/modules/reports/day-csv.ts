import { sql } from 'drizzle-orm'
import { wallClock } from '../../../domain/time/zoned-time.ts'
import type { Db } from '../../platform/db/database.ts'
import { groupBy } from '../../platform/group-by.ts'
import type { View } from '../../platform/http/view.ts'
import type { Localized } from '../../platform/text/localized.ts'
import { csvText } from '../../platform/spreadsheet/csv-text.ts'
import { orderLines } from '../orders/tables.ts'
import { STATE_TEXTS } from '../orders/texts.ts'
import { METHOD_NAMES } from '../payments/texts.ts'
import { type Day, isSale } from './day.ts'
import { type Entry, entriesOn } from './entries.ts'
import { includedTax, type Row, ROWS } from './rows.ts'

type Column = [heading: Localized, cell: (entry: Entry) => string | number | null]

const REFUND: Localized = { en: 'Refund', id: 'Refund' }

export async function dayCsv(db: Db, day: Day, view: View): Promise<string> {
  const { locale } = view
  const entries = await entriesOn(db, day)
  const { orderId, position, name, variantName, quantity } = orderLines
  const lines = await db
    .select({ orderId, position, name, variantName, quantity })
    .from(orderLines)
    .where(sql`${orderId} = any(${sql.param(entries.map(({ order }) => order.id))}::integer[])`)
    .orderBy(position)
  const linesByOrder = groupBy(lines, (line) => line.orderId)

  const itemsOf = ({ order, note }: Entry): string => {
    const ordered = linesByOrder.get(order.id) ?? []
    return (note?.lines ?? ordered)
      .map((each) => {
        const line = ordered[each.position]
        return `${each.quantity}× ${line?.name} ${line?.variantName}`.trim()
      })
      .join(', ')
  }
  const stamp = (at: Date): string => {
    const { date, time } = wallClock(at.getTime(), day.outlet.schedule.timeZone)
    return `${date} ${time}`
  }
  const { refunds, ...billed } = ROWS
  const figure = (row: Row): Column => [row.heading, (entry) => view.major(row.of(entry))]
  const columns: Column[] = [
    [{ en: 'Order', id: 'Pesanan' }, ({ order }) => order.number],
    [{ en: 'Placed', id: 'Dibuat' }, ({ at }) => stamp(at)],
    [{ en: 'Status', id: 'Status' }, ({ order, note }) => (note ? REFUND : STATE_TEXTS[order.state])[locale]],
    [{ en: 'Customer', id: 'Pembeli' }, ({ order }) => order.customerName],
    [{ en: 'Items', id: 'Barang' }, itemsOf],
    [{ en: 'Payment', id: 'Pembayaran' }, ({ order }) => METHOD_NAMES[order.paymentMethod][locale]],
    [{ en: 'Paid', id: 'Dibayar' }, ({ order }) => order.paidAt && stamp(order.paidAt)],
    ...Object.values(billed).map(figure),
    [{ en: 'Total', id: 'Total' }, ({ total }) => view.major(total)],
    [{ en: 'Tax included', id: 'Pajak dalam harga' }, (entry) => view.major(includedTax(entry))],
    [{ en: 'Sales', id: 'Penjualan' }, ({ order, total }) => (isSale(order) ? view.major(total) : 0)],
    // Last, so that a spreadsheet which reads the other columns by their letters finds them where it did.
    figure(refunds),
    [{ en: 'Refund reason', id: 'Alasan refund' }, ({ note }) => note?.reason ?? null],
  ]
  return csvText([
    columns.map(([heading]) => heading[locale]),
    ...entries.map((entry) => columns.map(([, cell]) => cell(entry))),
  ])
}
