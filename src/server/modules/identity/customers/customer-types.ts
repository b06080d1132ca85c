import { count, eq, sql } from 'drizzle-orm'
import type { CustomerType } from '../../../../contract/console/customers.ts'
import { type Db, onlyRow, type Tx } from '../../../platform/db/database.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { versioned } from '../../../platform/http/versions.ts'
import { fold } from '../../../platform/text/search-text.ts'
import { customers, customerTypes } from './tables.ts'

export async function addCustomerType(tx: Tx, storeId: number, name: string): Promise<number> {
  return onlyRow(await tx.insert(customerTypes).values({ storeId, name }).returning()).id
}

export async function customerTypesOf(db: Db, storeId: number): Promise<CustomerType[]> {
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

export async function requireFreeTypeName(
  db: Db,
  storeId: number,
  name: string,
  ownId?: number,
): Promise<void> {
  if (
    !(await customerTypesOf(db, storeId)).some((type) => type.id !== ownId && fold(type.name) === fold(name))
  )
    return
  throw new ApiError('NAME_TAKEN', {
    en: `There is already a customer type named ${name}.`,
    id: `Tipe pelanggan ${name} sudah ada.`,
  })
}
