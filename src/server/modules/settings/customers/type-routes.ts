import { count, eq, sql } from 'drizzle-orm'
import {
  createCustomerType,
  type CustomerType,
  deleteCustomerType,
  listCustomerTypes,
  renameCustomerType,
} from '../../../../contract/console/customers.ts'
import { type Db, onlyRow } from '../../../platform/db/database.ts'
import type { Api } from '../../identity/api.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { requireUnchanged, versioned } from '../../../platform/http/versions.ts'
import { fold } from '../../../platform/text/search-text.ts'
import type { Services } from '../../services.ts'
import { recordActivity } from '../../identity/activity/record.ts'
import { lockCatalog } from '../../catalog/lock-catalog.ts'
import { vouchers } from '../../promotions/vouchers/tables.ts'
import { customers, customerTypes } from '../../identity/customers/tables.ts'

export function customerTypeRoutes(api: Api, { db, clock }: Services): void {
  api.console(listCustomerTypes, async ({ staff }) => ({ data: await typesOf(db, staff.store.id) }))

  api.console(createCustomerType, ({ staff, body: { name }, once }) =>
    once(async (tx) => {
      const storeId = staff.store.id
      await lockCatalog(tx, storeId)
      await requireFreeName(tx, storeId, name)
      const { id } = onlyRow(await tx.insert(customerTypes).values({ storeId, name }).returning())
      const deed = { en: `Added the customer type ${name}`, id: `Menambah tipe pelanggan ${name}` }
      await recordActivity(tx, staff, deed, clock())
      return { data: await requireType(tx, storeId, id) }
    }),
  )

  api.console(renameCustomerType, ({ staff, params: { id }, body, once }) =>
    once(async (tx) => {
      await lockCatalog(tx, staff.store.id)
      const before = await requireType(tx, staff.store.id, id)
      requireUnchanged(before, body)
      await requireFreeName(tx, staff.store.id, body.name, id)
      await tx.update(customerTypes).set({ name: body.name }).where(eq(customerTypes.id, id))
      const deed = {
        en: `Renamed the customer type ${before.name} to ${body.name}`,
        id: `Mengganti nama tipe pelanggan ${before.name} menjadi ${body.name}`,
      }
      await recordActivity(tx, staff, deed, clock())
      return { data: await requireType(tx, staff.store.id, id) }
    }),
  )

  api.console(deleteCustomerType, ({ staff, params: { id } }) =>
    db.transact(async (tx) => {
      await lockCatalog(tx, staff.store.id)
      const { name } = await requireType(tx, staff.store.id, id)
      const all = await tx.select().from(vouchers).where(eq(vouchers.storeId, staff.store.id))
      const user = all.find(({ ended, audience }) => !ended && audience.customerTypeIds.includes(id))
      if (user) {
        throw new ApiError('IN_USE', {
          en: `The voucher ${user.code} is for ${name}. Change or end it first.`,
          id: `Voucher ${user.code} ditujukan untuk ${name}. Ubah atau akhiri dulu vouchernya.`,
        })
      }
      await tx.delete(customerTypes).where(eq(customerTypes.id, id))
      const deed = { en: `Deleted the customer type ${name}`, id: `Menghapus tipe pelanggan ${name}` }
      await recordActivity(tx, staff, deed, clock())
      return {}
    }),
  )
}

async function typesOf(db: Db, storeId: number): Promise<CustomerType[]> {
  const rows = await db
    .select({ id: customerTypes.id, name: customerTypes.name, members: count(customers.id) })
    .from(customerTypes)
    .leftJoin(customers, eq(customers.typeId, customerTypes.id))
    .where(eq(customerTypes.storeId, storeId))
    .groupBy(customerTypes.id)
    .orderBy(sql`lower(${customerTypes.name})`)
  return rows.map(({ members, ...type }) => ({ ...versioned(type), members }))
}

export async function requireType(db: Db, storeId: number, id: number): Promise<CustomerType> {
  const type = (await typesOf(db, storeId)).find((each) => each.id === id)
  if (type) return type
  throw new ApiError('NOT_FOUND', {
    en: 'There is no such customer type.',
    id: 'Tipe pelanggan tidak ditemukan.',
  })
}

async function requireFreeName(db: Db, storeId: number, name: string, ownId?: number): Promise<void> {
  if (!(await typesOf(db, storeId)).some((type) => type.id !== ownId && fold(type.name) === fold(name)))
    return
  throw new ApiError('NAME_TAKEN', {
    en: `There is already a customer type named ${name}.`,
    id: `Tipe pelanggan ${name} sudah ada.`,
  })
}
