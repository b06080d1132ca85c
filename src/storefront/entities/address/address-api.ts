import {
  createAddress,
  deleteAddress,
  listAddresses,
  toAddressBody,
  toAddressDraft,
  updateAddress,
  type WireAddress,
} from '../../../contract/shop/addresses.ts'
import { lostReplyIn, type OpenKeys, withKeys } from '../../../contract/keyed-calls.ts'
import type { AddressDraft } from '../../../domain/places/address.ts'
import { allPages, pagedQuery, readPage } from '../../runtime/paging.ts'
import type { Query } from '../../runtime/queries.ts'
import type { Api } from '../../runtime/store.ts'

export interface Address extends AddressDraft {
  id: number
  /** District, city and province; none outside Indonesia. */
  regionNames: string[]
}

/** The default first. Those brought along from being a guest may take a member past the cap, and past one page. */
export function addressesQuery(api: Api, customerId: number): Query<Address[]> {
  const key = `addresses/${customerId}`
  const pages = pagedQuery(key, (page) =>
    readPage(
      api.call(listAddresses, {
        query: { sort_column: ['is_default'], sort_type: ['desc'], per_page: 100, page },
      }),
      toAddress,
    ),
  )
  return { key, load: async () => (await allPages(pages).load(undefined)).rows }
}

export async function saveAddress(api: Api, draft: AddressDraft, id: number): Promise<Address> {
  const { data } = await api.call(updateAddress, { params: { id }, body: toAddressBody(draft) })
  return toAddress(data)
}

/** Saves one form's new address. However often it is tried or edited between tries, it makes one address. */
export function newAddressSaver(api: Api): (draft: AddressDraft) => Promise<Address> {
  const keys: OpenKeys = new Map()
  let id: number | undefined
  return async (draft) => {
    try {
      if (!id)
        return toAddress((await withKeys(api.call, keys)(createAddress, { body: toAddressBody(draft) })).data)
    } catch (error) {
      id = lostReplyIn(error, createAddress)?.data.id
      if (!id) throw error
    }
    return saveAddress(api, draft, id)
  }
}

export async function removeAddress(api: Api, id: number): Promise<void> {
  await api.call(deleteAddress, { params: { id } })
}

function toAddress(wire: WireAddress): Address {
  const regionNames = [wire.subdistrict_name, wire.city_name, wire.state_name].filter((name) => name !== null)
  return { ...toAddressDraft(wire), id: wire.id, regionNames }
}
