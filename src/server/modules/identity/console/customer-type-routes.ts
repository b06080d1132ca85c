import { eq } from 'drizzle-orm'
import {
  createCustomerType,
  deleteCustomerType,
  listCustomerTypes,
  renameCustomerType,
} from '../../../../contract/console/customers.ts'
import { requireUnchanged } from '../../../platform/http/versions.ts'
import { publish, type Services } from '../../services.ts'
import { lockStore } from '../../stores/index.ts'
import { recordActivity } from '../activity/record.ts'
import type { Api } from '../api.ts'
import {
  addCustomerType,
  customerTypesOf,
  requireCustomerType,
  requireFreeTypeName,
} from '../customers/customer-types.ts'
import { customerTypes } from '../customers/tables.ts'

export function customerTypeRoutes(api: Api, services: Services): void {
  const { db, clock } = services

  api.console(listCustomerTypes, async ({ staff }) => ({ data: await customerTypesOf(db, staff.store.id) }))

  api.console(createCustomerType, ({ staff, body: { name }, once }) =>
    once(async (tx) => {
      const storeId = staff.store.id
      await lockStore(tx, storeId)
      await requireFreeTypeName(tx, storeId, name)
      const id = await addCustomerType(tx, storeId, name)
      const action = { en: `Added the customer type ${name}`, id: `Menambah tipe pelanggan ${name}` }
      await recordActivity(tx, staff, action, clock())
      return { data: await requireCustomerType(tx, storeId, id) }
    }),
  )

  api.console(renameCustomerType, ({ staff, params: { id }, body, once }) =>
    once(async (tx) => {
      await lockStore(tx, staff.store.id)
      const before = await requireCustomerType(tx, staff.store.id, id)
      requireUnchanged(before, body)
      await requireFreeTypeName(tx, staff.store.id, body.name, id)
      await tx.update(customerTypes).set({ name: body.name }).where(eq(customerTypes.id, id))
      const action = {
        en: `Renamed the customer type ${before.name} to ${body.name}`,
        id: `Mengganti nama tipe pelanggan ${before.name} menjadi ${body.name}`,
      }
      await recordActivity(tx, staff, action, clock())
      return { data: await requireCustomerType(tx, staff.store.id, id) }
    }),
  )

  api.console(deleteCustomerType, ({ staff, params: { id } }) =>
    db.transact(async (tx) => {
      await lockStore(tx, staff.store.id)
      const { name } = await requireCustomerType(tx, staff.store.id, id)
      await publish(tx, services, 'customerTypeDeleting', { storeId: staff.store.id, id, name })
      await tx.delete(customerTypes).where(eq(customerTypes.id, id))
      const action = { en: `Deleted the customer type ${name}`, id: `Menghapus tipe pelanggan ${name}` }
      await recordActivity(tx, staff, action, clock())
      return {}
    }),
  )
}
