import { and, eq, gt } from 'drizzle-orm'
import type { Tx } from '../../platform/db/database.ts'
import type { DeletedMember } from '../identity/index.ts'
import { offersUsedBy } from '../orders/index.ts'
import type { Services } from '../services.ts'
import { promotions } from './automatic/tables.ts'
import { addPastUses, type Use } from './past-uses/past-uses.ts'
import { vouchers } from './vouchers/tables.ts'

/** Otherwise registering again would start each limit afresh. Nothing is kept of an offer that has no such limit. */
export async function rememberUses(tx: Tx, { secret }: Services, member: DeletedMember): Promise<void> {
  const { storeId, customerId } = member
  const limitedIds = async (table: typeof promotions | typeof vouchers): Promise<Set<number>> => {
    const isLimited = and(eq(table.storeId, storeId), gt(table.perCustomerLimit, 0))
    return new Set((await tx.select({ id: table.id }).from(table).where(isLimited)).map(({ id }) => id))
  }
  const limited = { promotion: await limitedIds(promotions), voucher: await limitedIds(vouchers) }
  const uses = (await offersUsedBy(tx, customerId)).flatMap((order) =>
    // They may have changed their number since.
    [...new Set([order.phone, member.phone])].flatMap((phone): Use[] => [
      ...(order.promotionIds ?? []).map((id): Use => ({ kind: 'promotion', id, phone })),
      ...(order.voucherId === null ? [] : [{ kind: 'voucher', id: order.voucherId, phone } as const]),
    ]),
  )
  await addPastUses(
    tx,
    secret,
    storeId,
    uses.filter(({ kind, id }) => limited[kind].has(id)),
  )
}
