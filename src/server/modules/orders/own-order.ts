import { and, eq, type SQL } from 'drizzle-orm'
import { orders } from './tables.ts'

/** An id alone opens nothing, so a shopper's call finds its order by this. */
export function ownOrder({ customer }: { customer: { id: number } }, id: number): SQL | undefined {
  return and(eq(orders.id, id), eq(orders.customerId, customer.id))
}
