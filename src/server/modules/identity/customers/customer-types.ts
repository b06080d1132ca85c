import { count, eq, sql } from 'drizzle-orm'
import {
  createCustomerType,
  type CustomerType,
  deleteCustomerType,
  listCustomerTypes,
  renameCustomerType,
} from '../../../../contract/console/customers.ts'
import { type Db, onlyRow, type Tx } from '../../../platform/db/database.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { requireUnchanged, versioned } from '../../../platform/http/versions.ts'
import { fold } from '../../../platform/text/search-text.ts'
import { publish, type Services } from '../../services.ts'
import { lockStore } from '../../stores/index.ts'
import { recordActivity } from '../activity/record.ts'
import type { Api } from '../api.ts'
import { customers, customerTypes } from './tables.ts'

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

export async function addCustomerType(tx: Tx, storeId: number, name: string): Promise<number> {
  return onlyRow(await tx.insert(customerTypes).values({ storeId, name }).returning()).id
}

async function customerTypesOf(db: Db, storeId: number): Promise<CustomerType[]> {
  const rows = await db
    .select({ id: customerTypes.id, name: customerTypes.name, members: count(customers.id) })
    .from(customerTypes)
    .leftJoin(customers, eq(customers.typeId, customerTypes.id))
    .where(eq(customerTypes.storeId, storeId))
    .groupBy(customerTypes.id)
    .orderBy(sql`lower(${customerTypes.name})`)
  return rows.map(({ members, ...type }) => ({ ...versioned(type), members }))
}

export async function requireCustomerType(db: Db, storeId: number, id: number): Promise<CustomerType> {
  const type = (await customerTypesOf(db, storeId)).find((each) => each.id === id)
  if (type) return type
  throw new ApiError('NOT_FOUND', {
    en: 'There is no such customer type.',
    id: 'Tipe pelanggan tidak ditemukan.',
  })
}

async function requireFreeTypeName(db: Db, storeId: number, name: string, ownId?: number): Promise<void> {
  const types = await customerTypesOf(db, storeId)
  if (!types.some((type) => type.id !== ownId && fold(type.name) === fold(name))) return
  throw new ApiError('NAME_TAKEN', {
    en: `There is already a customer type named ${name}.`,
    id: `Tipe pelanggan ${name} sudah ada.`,
  })
}
