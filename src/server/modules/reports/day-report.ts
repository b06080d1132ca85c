import type { WireDayReport } from '../../../contract/console/reports.ts'
import { sumBy } from '../../../domain/sum.ts'
import { instantAt, wallClock, zoneLabel } from '../../../domain/time/zoned-time.ts'
import type { Db } from '../../platform/db/database.ts'
import { groupBy } from '../../platform/group-by.ts'
import type { View } from '../../platform/http/view.ts'
import { owedRefundTotals } from '../payments/owed-refunds.ts'
import { METHOD_NAMES } from '../payments/texts.ts'
import { type Day, isSale } from './day.ts'
import { bestSellersOn, cashOn } from './day-totals.ts'
import { type Entry, entriesOn } from './entries.ts'
import { includedTax, ROWS } from './rows.ts'

/** The figures that must agree are all summed from one reading of the day's entries. */
export async function dayReport(db: Db, day: Day, view: View): Promise<Omit<WireDayReport, 'currency_id'>> {
  const { timeZone } = day.outlet.schedule
  const entries = await entriesOn(db, day)
  const cash = await cashOn(db, day)
  const owed = await owedRefundTotals(db, [day.outlet.id])
  const bestSellers = await bestSellersOn(db, day)

  const placed = entries.filter(({ note }) => !note)
  const sales = entries.filter(({ order }) => isSale(order))
  const credits = sales.filter(({ note }) => note)
  const ofSales = (amountOf: (entry: Entry) => number): number => view.major(sumBy(sales, amountOf))
  const tally = (some: Entry[]): WireDayReport['sales'] => ({
    count: some.filter(({ note }) => !note).length,
    amount: view.major(sumBy(some, (entry) => entry.total)),
  })
  const byHour = groupBy(sales, ({ at }) => Number(wallClock(at.getTime(), timeZone).time.slice(0, 2)))
  const rows = Object.entries(ROWS).map(([name, row]) => [name, ofSales(row.of)])

  return {
    date: day.date,
    today: wallClock(view.now, timeZone).date,
    time_zone_label: zoneLabel(instantAt(day.date, '12:00', timeZone), timeZone),
    sales: tally(sales),
    rows: Object.fromEntries(rows) as WireDayReport['rows'],
    tax: { included: ofSales(includedTax), total: ofSales((entry) => entry.tax) },
    hours: Array.from({ length: 24 }, (_, hour) => tally(byHour.get(hour) ?? [])),
    methods: [...groupBy(sales, ({ order }) => order.paymentMethod)]
      .map(([code, paidSo]) => ({ code, name: METHOD_NAMES[code][view.locale], ...tally(paidSo) }))
      .toSorted((one, other) => other.amount - one.amount),
    cash: {
      received: view.major(cash.received),
      returned: view.major(cash.returned),
      to_count: view.major(cash.received - cash.returned),
      uncollected: ofSales(({ order }) => (order.paidAt ? 0 : order.total)),
    },
    refunds: { count: credits.length, amount: view.major(sumBy(credits, ({ total }) => 0 - total)) },
    unaccepted: tally(placed.filter(({ order }) => order.state === 'waiting_confirmation_resto')),
    cancelled: tally(placed.filter(({ order }) => order.state === 'cancelled')),
    refunds_due: { ...owed, amount: view.major(owed.amount) },
    best_sellers: bestSellers.map((item) => ({ ...item, amount: view.major(item.amount) })),
  }
}
