import { type Action, useAction } from '../../../../ui/use-action.ts'
import { orderQuery, ORDERS_KEY } from '../../../entities/order/order-api.ts'
import type { Order } from '../../../entities/order/order.ts'
import { useCustomer } from '../../../entities/session/use-customer.ts'
import { useShop } from '../../../runtime/context.ts'

/** Shows the order that `change` gives, if any. After a failure it is fetched again, as only the reply may be lost. */
export function useOrderChange<Input extends unknown[]>(
  change: (...input: Input) => Promise<Order | null>,
): Action<Input> {
  const customer = useCustomer()
  const { api, queries, report } = useShop()
  return useAction(async (...input: Input) => {
    try {
      const order = await change(...input)
      if (!order || !customer) return
      queries.expire(ORDERS_KEY)
      queries.put(orderQuery(api, customer.id, order.id), order)
    } catch (error) {
      queries.expire(ORDERS_KEY)
      report(error)
      throw error
    }
  })
}
