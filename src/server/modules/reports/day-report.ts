import type { WireDayReport } from '../../../contract/console/reports.ts'
import { instantAt, wallClock, zoneLabel } from '../../../domain/time/zoned-time.ts'
import { type Database, inSnapshot } from '../../platform/db/database.ts'
import type { View } from '../../platform/http/view.ts'
import { METHOD_NAMES, owedRefundTotals } from '../payments/index.ts'
import { type Day, HOURS } from './day.ts'
import { bestSellersOn, cashOn, salesByHour, salesByMethod, type Tally, totalsOn } from './day-totals.ts'
import { eachRow } from './rows.ts'

export async function dayReport(
  db: Database,
  day: Day,
  view: View,
): Promise<Omit<WireDayReport, 'currency_id'>> {
  // The figures must agree with each other, so all are read at one moment.
  const { totals, hours, methods, cash, owed, bestSellers } = await inSnapshot(db, async (tx) => ({
    totals: await totalsOn(tx, day),
    hours: await salesByHour(tx, day),
    methods: await salesByMethod(tx, day),
    cash: await cashOn(tx, day),
    owed: await owedRefundTotals(tx, [day.outlet.id]),
    bestSellers: await bestSellersOn(tx, day),
  }))
  const { timeZone } = day.outlet.schedule
  const toWire = (tally?: Tally): Tally => ({
    count: tally?.count ?? 0,
    amount: view.major(tally?.amount ?? 0),
  })

  return {
    date: day.date,
    today: wallClock(view.now, timeZone).date,
    time_zone_label: zoneLabel(instantAt(day.date, '12:00', timeZone), timeZone),
    sales: toWire(totals.sales),
    rows: eachRow((name) => view.major(totals.rows[name])),
    tax: { included: view.major(totals.tax - totals.rows.tax_added), total: view.major(totals.tax) },
    hours: HOURS.map((hour) => toWire(hours.find((each) => each.hour === hour))),
    methods: methods.map(({ code, ...tally }) => ({
      code,
      name: METHOD_NAMES[code][view.locale],
      ...toWire(tally),
    })),
    cash: {
      received: view.major(cash.received),
      returned: view.major(cash.returned),
      to_count: view.major(cash.received - cash.returned),
      uncollected: view.major(totals.uncollected),
    },
    refunds: toWire(totals.refunds),
    unaccepted: toWire(totals.unaccepted),
    cancelled: toWire(totals.cancelled),
    refunds_due: toWire(owed),
    best_sellers: bestSellers.map(({ name, ...tally }) => ({ name, ...toWire(tally) })),
  }
}
