import { type Address, addressesQuery } from '../../entities/address/address-api.ts'
import { useCustomer } from '../../entities/session/use-customer.ts'
import { useShop } from '../../runtime/context.ts'
import { type QueryResult, useQuery } from '../../runtime/use-query.ts'

interface Addresses extends QueryResult<Address[]> {
  /** Settles once the list has been loaded again, or has failed to. */
  refresh: () => Promise<unknown>
}

export function useAddresses(): Addresses {
  const { api, queries } = useShop()
  const customer = useCustomer()
  const query = customer && addressesQuery(api, customer.id)
  return { ...useQuery(query), refresh: async () => query && queries.reload(query) }
}
