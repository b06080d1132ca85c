import {
  createAddress,
  deleteAddress,
  getAddress,
  listAddresses,
  updateAddress,
} from '../../../../contract/shop/addresses.ts'
import { pageOf } from '../../../platform/http/paging.ts'
import type { Localized } from '../../../platform/text/localized.ts'
import type { Api } from '../../identity/index.ts'
import type { Services } from '../../services.ts'
import { addAddress, addressesOf, removeAddress, replaceAddress, requireAddress } from './addresses.ts'
import { checkAddress } from './check-address.ts'

const DELETED: Localized = { en: 'Address deleted.', id: 'Alamat sudah dihapus.' }

export function addressRoutes(api: Api, { db }: Services): void {
  api.shop(listAddresses, async ({ login, query }) => pageOf(await addressesOf(db, login.customer.id), query))

  api.shop(getAddress, async ({ login, params }) => ({
    data: await requireAddress(db, login.customer.id, params.id),
  }))

  api.shop(createAddress, ({ login, body, once }) =>
    once(async (tx) => ({
      data: await addAddress(tx, login.customer.id, checkAddress(body, login.customer.name)),
    })),
  )

  api.shop(updateAddress, async ({ login, params, body }) => {
    const values = checkAddress(body, login.customer.name)
    return { data: await db.transact((tx) => replaceAddress(tx, login.customer.id, params.id, values)) }
  })

  api.shop(deleteAddress, async ({ login, params, locale }) => {
    await db.transact((tx) => removeAddress(tx, login.customer.id, params.id))
    return { message: DELETED[locale] }
  })
}
