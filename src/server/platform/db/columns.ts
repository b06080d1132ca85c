import { type AnyPgColumn, bigint, customType, integer, timestamp } from 'drizzle-orm/pg-core'

export const identity = () => integer().primaryKey().generatedByDefaultAsIdentity()

/** A row that goes when its owner does. */
export const ownedBy = (owner: () => AnyPgColumn) =>
  integer().notNull().references(owner, { onDelete: 'cascade' })

/** Minor units. */
export const money = () => bigint({ mode: 'number' })

export const instant = () => timestamp({ withTimezone: true })

export const bytes = customType<{ data: Buffer; driverData: Uint8Array }>({
  dataType: () => 'bytea',
  fromDriver: (value) => Buffer.from(value.buffer, value.byteOffset, value.byteLength),
})
