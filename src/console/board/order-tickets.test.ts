import { expect, test } from 'vitest'
import type { WireTickets } from '../../contract/console/tickets.ts'
import { type Layout, orderTickets } from './order-tickets.ts'

const [DRINKS, FOOD, GIFTS] = [1, 2, 3]
const toast = { item_name: 'Toast', product_id: 20, qty: 1, addon: [], item_product_combo: [], answers: [] }
const swap = [
  { item_name: 'Latte', details: 'Large', qty: -1, product_ids: [10] },
  { item_name: 'Toast', details: '', qty: 1, product_ids: [20] },
]
const tickets = {
  order: {
    order_no: 'A1',
    table_name: 'Meja 1',
    outlet: {},
    translogs: [],
    items: [toast],
    changes: [{ lines: swap }],
  },
  copies: [{ copy: 'kitchen', is_reprint: false }],
  groups: [
    { product_id: 10, group_id: DRINKS },
    { product_id: 20, group_id: FOOD },
  ],
} as unknown as WireTickets

function printedAt(station: number): string[] {
  const skippedGroupIds = [DRINKS, FOOD, GIFTS].filter((group) => group !== station)
  const layout = { t: (key: string) => key, store: {}, skippedGroupIds } as Layout
  return orderTickets(tickets, layout).flatMap(({ sections }) => sections.flat().map(({ text }) => text))
}

test('a changed order is marked, and each station reads its own part of the change, even with nothing left to make', () => {
  expect(printedAt(FOOD)).toEqual(expect.arrayContaining(['change.mark', '1× Toast', '+1 Toast']))
  expect(printedAt(DRINKS).filter((text) => /Latte|Toast/.test(text))).toEqual(['-1 Latte (Large)'])
  expect(printedAt(GIFTS)).toEqual([])
})
