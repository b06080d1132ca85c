import { formatMoney, type Minor } from '../../../domain/money.ts'
import { ON_BILL } from '../../../domain/payments/settlement.ts'
import { sumBy } from '../../../domain/sum.ts'
import { isUnconfirmed } from '../../../domain/tables/strangers.ts'
import type { Db, Tx } from '../../platform/db/database.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import {
  billedRounds,
  confirmHeldStep,
  findOrders,
  findOrderRow,
  openBillOf,
  type Order,
  type OrderRow,
  orderWithId,
  recordOrderEvent,
} from '../orders/index.ts'
import { checkOpenAttempt } from '../payments/index.ts'
import { lockSeating } from '../seating/index.ts'
import type { Services } from '../services.ts'

/** A party's rounds on the bill, and how far they are paid. */
export interface Tab {
  rounds: Order[]
  owed: Order[]
  due: Minor
  /** The bill that somebody has begun to pay. */
  open: Order | undefined
  /** Staff have cancelled a round, and may yet bring it back. */
  isCancelling: boolean
}

export async function readTab(db: Db, sittingId: number): Promise<Tab> {
  const [open] = await findOrders(db, { where: openBillOf(sittingId), limit: 1 })
  const billed = await billedRounds(db, sittingId)
  const isCancelling = billed.some(({ heldStep }) => heldStep?.state === 'cancelled')
  const rounds = billed.filter(isOnTab)
  const owed = rounds.filter(({ paidAt }) => paidAt === null)
  return { rounds, owed, due: sumBy(owed, ({ total }) => total), open, isCancelling }
}

/** Not one that staff have just cancelled, and may yet bring back, nor one that they have yet to confirm. */
function isOnTab(round: Order): boolean {
  const state = round.heldStep?.state ?? round.state
  return state !== 'cancelled' && !isUnconfirmed({ ...round, state })
}

/**
 * With the sitting locked, no round or bill is added. With its open bill locked too, none is paid. A round can still be
 * cancelled, and a bill that pays for one gives that part back.
 */
export async function lockTab(tx: Tx, services: Services, sittingId: number): Promise<Tab> {
  const open = await findOrderRow(tx, openBillOf(sittingId))
  if (open) await confirmHeldStep(tx, services, orderWithId(open.id))
  return readTab(tx, sittingId)
}

/** A gateway is slow, so call it before the transaction. */
export async function hearFromGateway(services: Services, sittingId: number): Promise<void> {
  const open = await findOrderRow(services.db, openBillOf(sittingId))
  if (open) await checkOpenAttempt(services, open.id)
}

export function isCurrent({ lines }: Order, { owed }: Tab): boolean {
  return lines.length === owed.length && lines.every(({ itemId }, place) => itemId === owed[place]?.id)
}

/** Cancels the open bill, if there is one. Money that reaches it afterwards is refunded, as on any cancelled order. */
export async function dropOpenBill(tx: Tx, services: Services, { open }: Tab): Promise<void> {
  if (!open) return
  requireNoMoneySent(open)
  await recordOrderEvent(tx, services, orderWithId(open.id), {
    event: 'replace',
    actor: 'system',
    at: services.clock(),
  })
}

/** Before a round is locked and changed. A bill that lists it would ask for the old amount. */
export async function dropBillOf(tx: Tx, services: Services, round: OrderRow): Promise<void> {
  if (round.paymentMethod !== ON_BILL || round.sittingId === null) return
  await lockSeating(tx, round.outletId)
  const tab = await lockTab(tx, services, round.sittingId)
  if (tab.open?.lines.some(({ itemId }) => itemId === round.id)) await dropOpenBill(tx, services, tab)
}

export function requireNoMoneySent({ claimedAt, partPaid, number, total, currency }: Order): void {
  if (!claimedAt && partPaid === 0) return
  const amount = formatMoney(total, currency)
  throw new ApiError('ORDER_STATE_CONFLICT', {
    en: `Somebody has sent money for this bill (${number}, ${amount}). Staff must finish with that payment first.`,
    id: `Sudah ada yang mengirim dana untuk tagihan ini (${number}, ${amount}). Staf perlu menyelesaikan pembayaran itu dulu.`,
  })
}

export function requireOwed({ owed: [first, ...others] }: Tab): [Order, ...Order[]] {
  if (first) return [first, ...others]
  throw new ApiError('ORDER_NOT_PAYABLE', {
    en: 'Nothing is left to pay on this bill. Somebody may have just paid it.',
    id: 'Tidak ada sisa tagihan. Mungkin baru saja dibayar orang lain.',
  })
}
