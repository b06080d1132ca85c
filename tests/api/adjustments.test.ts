import { readdir, readFile } from 'node:fs/promises'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SEEDED } from '../../src/domain/catalog/catalog.fixtures.ts'
import { anyChoices, anyLine, anyRules, price } from '../../src/domain/pricing/pricing.fixtures.ts'
import { discountRows } from '../../src/domain/pricing/receipt.ts'
import { rowsOf } from '../../src/server/platform/db/database.ts'
import { useServer } from './support/server.ts'

const server = useServer()

/** They hide the real tables until the transaction ends. */
const EARLIER_TABLES = `
  create temp table orders (
    id integer, subtotal bigint, sale_discount bigint, voucher_discount bigint, points_discount bigint,
    service_charge bigint, tax bigint, tax_included boolean, shipping bigint, insurance bigint, fee bigint,
    rounding bigint, total bigint, constraint order_rows_add_up check (total >= 0)
  ) on commit drop;
  create temp table order_lines (order_id integer, position integer, voucher_covered boolean) on commit drop`

const snakeCased = (row: object): object =>
  Object.fromEntries(
    Object.entries(row).map(([key, value]) => [key.replace(/[A-Z]/g, '_$&').toLowerCase(), value]),
  )

// Receipts and refund shares are worked out from the list, so the same list gives the same figures.
test('an order stored with three discounts gets the adjustments that pricing gives its cart', async () => {
  const withNoSale = anyRules.map((rules) => ({ ...rules, saleDiscount: 0 }))
  const anyLines = fc.array(anyLine, { minLength: 1, maxLength: 6 })
  const anyCart = fc.tuple(anyLines, fc.oneof(anyRules, withNoSale), anyChoices)
  const carts = fc.sample(anyCart, { ...SEEDED, numRuns: 500 })
  const bills = carts.map((cart) => price(...cart).totals)
  const stored = {
    orders: bills.map((bill, id) => ({ id, ...bill, ...discountRows(bill.adjustments) })),
    order_lines: carts.flatMap(([lines, , { voucher }], orderId) =>
      lines.map(({ covered }, position) => ({ orderId, position, voucherCovered: covered && !!voucher })),
    ),
  }
  const folder = new URL('../../src/server/platform/db/migrations/', import.meta.url)
  const name = (await readdir(folder)).find((file) => file.endsWith('_list-adjustments.sql'))

  const migrated = await server.services.db.transact(async (tx) => {
    await tx.executeSql(EARLIER_TABLES)
    for (const [table, rows] of Object.entries(stored)) {
      const insert = `insert into ${table} select * from json_populate_recordset(null::${table}, $1::text::json)`
      await tx.executeSql(insert, [JSON.stringify(rows.map(snakeCased))])
    }
    await tx.executeSql(await readFile(new URL(name!, folder), 'utf8'))
    return rowsOf(tx, 'select adjustments, discount::integer, total::integer from orders order by id')
  })
  expect(migrated).toEqual(
    bills.map(({ adjustments, discount, total }) => ({ adjustments, discount, total })),
  )
  expect(new Set(bills.map((bill) => bill.adjustments.length))).toEqual(new Set([0, 1, 2, 3]))
})
