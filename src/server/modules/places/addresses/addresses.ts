import { and, desc, eq, type SQL } from 'drizzle-orm'
import { toFlag } from '../../../../contract/fields.ts'
import type { WireAddress } from '../../../../contract/shop/addresses.ts'
import { MAX_ADDRESSES } from '../../../../domain/places/address.ts'
import { type Db, onlyRow, type Tx } from '../../../platform/db/database.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { lockCustomers } from '../../identity/index.ts'
import { regionName } from '../regions/regions.ts'
import { addresses } from './tables.ts'

// Each write locks the customer first, so that it sees the count and the default that the last one left.

export type AddressValues = Omit<typeof addresses.$inferSelect, 'id' | 'customerId'>

const ownedBy = (customerId: number): SQL => eq(addresses.customerId, customerId)

/** The default first, then the newest. */
export async function addressesOf(db: Db, customerId: number): Promise<WireAddress[]> {
  const rows = await db
    .select()
    .from(addresses)
    .where(ownedBy(customerId))
    .orderBy(desc(addresses.isDefault), desc(addresses.id))
  return rows.map(toWireAddress)
}

export async function requireAddress(db: Db, customerId: number, id: number): Promise<WireAddress> {
  const [row] = await db
    .select()
    .from(addresses)
    .where(and(ownedBy(customerId), eq(addresses.id, id)))
  if (!row) throw new ApiError('ADDRESS_NOT_FOUND')
  return toWireAddress(row)
}

export async function addAddress(tx: Tx, customerId: number, values: AddressValues): Promise<WireAddress> {
  await lockCustomers(tx, customerId)
  const count = await tx.$count(addresses, ownedBy(customerId))
  if (count >= MAX_ADDRESSES) throw new ApiError('TOO_MANY_ADDRESSES')
  const isDefault = values.isDefault || count === 0
  if (isDefault) await clearDefault(tx, customerId)
  const row = { ...values, customerId, isDefault }
  return toWireAddress(onlyRow(await tx.insert(addresses).values(row).returning()))
}

export async function replaceAddress(
  tx: Tx,
  customerId: number,
  id: number,
  values: AddressValues,
): Promise<WireAddress> {
  await lockCustomers(tx, customerId)
  const before = await requireAddress(tx, customerId, id)
  const isDefault = values.isDefault || before.is_default === 1
  if (isDefault) await clearDefault(tx, customerId)
  const row = { ...values, isDefault }
  return toWireAddress(onlyRow(await tx.update(addresses).set(row).where(eq(addresses.id, id)).returning()))
}

export async function removeAddress(tx: Tx, customerId: number, id: number): Promise<void> {
  await lockCustomers(tx, customerId)
  await requireAddress(tx, customerId, id)
  await tx.delete(addresses).where(eq(addresses.id, id))
  const [first] = await addressesOf(tx, customerId)
  if (first?.is_default === 0)
    await tx.update(addresses).set({ isDefault: true }).where(eq(addresses.id, first.id))
}

/** The receiver's own default stays the default. Nothing is dropped, even when the two lists pass the cap. */
export async function moveAddresses(tx: Tx, fromCustomerId: number, toCustomerId: number): Promise<void> {
  if (fromCustomerId === toCustomerId) return
  await lockCustomers(tx, fromCustomerId, toCustomerId)
  if ((await tx.$count(addresses, ownedBy(toCustomerId))) > 0) await clearDefault(tx, fromCustomerId)
  await tx.update(addresses).set({ customerId: toCustomerId }).where(ownedBy(fromCustomerId))
}

async function clearDefault(tx: Tx, customerId: number): Promise<void> {
  await tx
    .update(addresses)
    .set({ isDefault: false })
    .where(and(ownedBy(customerId), eq(addresses.isDefault, true)))
}

function toWireAddress(row: typeof addresses.$inferSelect): WireAddress {
  return {
    id: row.id,
    name: row.name,
    address: row.address,
    note: row.note,
    country_id: row.countryId,
    state_id: row.stateId,
    state_name: regionName(row.stateId),
    city_id: row.cityId,
    city_name: regionName(row.cityId),
    subdistrict_id: row.subdistrictId,
    subdistrict_name: regionName(row.subdistrictId),
    postal_code: row.postalCode,
    lat: row.lat,
    lon: row.lon,
    is_default: toFlag(row.isDefault),
  }
}
