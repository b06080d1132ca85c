import { expect, test } from 'vitest'
import { STATUS_FILTERS } from '../../../../contract/shop/order-codes.ts'
import { formatRoute, parseRoute } from '../../../runtime/routing/routes.ts'
import { filterOf, routeOf } from './order-filter.ts'

const read = (search: string) => filterOf(parseRoute(`/account/order?${search}`)!)

test('each of the eight statuses comes back from the address, with the number and date', () => {
  expect(STATUS_FILTERS).toHaveLength(8)
  for (const status of STATUS_FILTERS) {
    const filter = { order_no: '#KM 4&8', status_mark: status, order_date: '2026-01-31' }
    expect(filterOf(parseRoute(formatRoute(routeOf(filter)))!)).toEqual(filter)
  }
  expect(formatRoute(routeOf({}))).toBe('/account/order')
})

test.each([
  'q=%20',
  'status_mark=lost',
  'order_date=2026-02-30',
  'order_date=31-01-2026',
  'order_date=20260-01-31',
  'order_date=Invalid+Date',
])('%s filters nothing', (search) => {
  expect(read(search)).toEqual({})
})
