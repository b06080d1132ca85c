import { eq } from 'drizzle-orm'
import { wallClock } from '../../../domain/zoned-time.ts'
import type { Db } from '../../db/database.ts'
import { groupBy } from '../../group-by.ts'
import type { View } from '../../http/view.ts'
import type { Localized } from '../../localized.ts'
import { csvText } from '../../spreadsheet/csv-text.ts'
import type { OrderRow } from '../orders/find-orders.ts'
import { orderLines, orders } from '../orders/tables.ts'
import { STATE_TEXTS } from '../orders/texts.ts'
import { METHOD_NAMES } from '../payments/texts.ts'
import { type Day, during, isSale, ordersPlacedOn } from './day.ts'
import { includedTax, ROWS } from './rows.ts'

type Column = [heading: Localized, cell: (order: OrderRow) => string | number | null]

export async function dayCsv(db: Db, day: Day, view: View): Promise<string> {
  const { locale } = view
  const placed = await ordersPlacedOn(db, day)
  const { orderId, name, variantName, quantity } = orderLines
  const lines = await db
    .select({ orderId, name, variantName, quantity })
    .from(orders)
    .innerJoin(orderLines, eq(orderId, orders.id))
    .where(during(day, orders.createdAt))
    .orderBy(orderLines.position)
  const linesByOrder = groupBy(lines, (line) => line.orderId)

  const itemsOf = ({ id }: OrderRow): string =>
    (linesByOrder.get(id) ?? [])
      .map((line) => `${line.quantity}× ${line.name} ${line.variantName}`.trim())
      .join(', ')
  const stamp = (at: Date): string => {
    const { date, time } = wallClock(at.getTime(), day.outlet.schedule.timeZone)
    return `${date} ${time}`
  }
  const columns: Column[] = [
    [{ en: 'Order', id: 'Pesanan' }, (order) => order.number],
    [{ en: 'Placed', id: 'Dibuat' }, (order) => stamp(order.createdAt)],
    [{ en: 'Status', id: 'Status' }, (order) => STATE_TEXTS[order.state][locale]],
    [{ en: 'Customer', id: 'Pembeli' }, (order) => order.customerName],
    [{ en: 'Items', id: 'Barang' }, itemsOf],
    [{ en: 'Payment', id: 'Pembayaran' }, (order) => METHOD_NAMES[order.paymentMethod][locale]],
    [{ en: 'Paid', id: 'Dibayar' }, (order) => order.paidAt && stamp(order.paidAt)],
    ...Object.values(ROWS).map((row): Column => [row.heading, (order) => view.major(row.of(order))]),
    [{ en: 'Total', id: 'Total' }, (order) => view.major(order.total)],
    [{ en: 'Tax included', id: 'Pajak dalam harga' }, (order) => view.major(includedTax(order))],
    [{ en: 'Sales', id: 'Penjualan' }, (order) => (isSale(order) ? view.major(order.total) : 0)],
  ]
  return csvText([
    columns.map(([heading]) => heading[locale]),
    ...placed.map((order) => columns.map(([, cell]) => cell(order))),
  ])
}
