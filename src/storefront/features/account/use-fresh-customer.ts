import { getCustomer } from '../../../contract/shop/auth.ts'
import { useCustomer } from '../../entities/session/use-customer.ts'
import { useShop } from '../../runtime/context.ts'
import { useQuery } from '../../runtime/use-query.ts'

/** Brings in changes made on another device. The session holds the result. */
export function useFreshCustomer(): void {
  const { call, updateCustomer } = useShop().session
  const customer = useCustomer()
  async function load(): Promise<null> {
    updateCustomer((await call(getCustomer, {})).data)
    return null
  }
  useQuery(customer && { key: `profile/${customer.id}`, load })
}
