import { and, eq, inArray, lt, type SQL } from 'drizzle-orm'
import { DAY } from '../../../../domain/time/zoned-time.ts'
import { type Db, onlyRow, type Tx } from '../../../platform/db/database.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { bytesIn } from '../../../platform/images/bytes-in.ts'
import { prepareUpload } from '../../../platform/images/prepare-upload.ts'
import { countAttempt } from '../../../platform/rate-limits/rate-limits.ts'
import {
  announceOrder,
  lockOrder,
  orderIdsWhere,
  ordersOfStore,
  requireOrderRow,
} from '../../orders/index.ts'
import type { Services } from '../../services.ts'
import { type Caller, requirePictureRoom } from '../../stores/index.ts'
import { claimPictures, paymentClaims } from './tables.ts'

/** A phone's tall screenshot stays readable. */
const SIDE = 1400
const KEPT_FOR = 30 * DAY

/** One of an order's claims. `order` matches nothing unless the reader may see that order. */
interface ClaimAddress {
  order: SQL | undefined
  claimId: number
}

export async function saveClaimPicture(
  services: Services,
  { store, address }: Caller,
  { order, claimId }: ClaimAddress,
  file: Blob,
): Promise<void> {
  const { db, clock } = services
  const { id: orderId } = await requireOrderRow(db, order)
  await requireOpen(db, orderId, claimId)
  // By address, since anybody can become a guest, and a picture takes work and room.
  await countAttempt(services, { key: ['claim-picture-from', store.id, address], max: 30, minutes: 10 })
  const content = await prepareUpload(file, SIDE, { takesWebp: true })
  await db.transact(async (tx) => {
    await lockOrder(tx, order)
    await requireOpen(tx, orderId, claimId)
    const picture = { content, createdAt: new Date(clock()) }
    await tx
      .insert(claimPictures)
      .values({ claimId, ...picture })
      .onConflictDoUpdate({ target: claimPictures.claimId, set: picture })
    await requirePictureRoom(tx, services.config, () => claimPictureBytes(tx, store.id))
    await announceOrder(tx, orderId)
  })
}

async function claimPictureBytes(db: Db, storeId: number): Promise<number> {
  return onlyRow(
    await db
      .select({ bytes: bytesIn(claimPictures.content) })
      .from(claimPictures)
      .innerJoin(paymentClaims, eq(paymentClaims.id, claimPictures.claimId))
      .where(inArray(paymentClaims.orderId, orderIdsWhere(db, ordersOfStore(storeId)))),
  ).bytes
}

async function requireOpen(db: Db, orderId: number, claimId: number): Promise<void> {
  const [claim] = await db.select().from(paymentClaims).where(claimOf(orderId, claimId))
  if (!claim) throw new ApiError('NOT_FOUND')
  if (claim.status === 'open') return
  throw new ApiError('ORDER_STATE_CONFLICT', {
    en: 'The outlet has already answered, so the picture was not sent.',
    id: 'Outlet sudah menjawab, jadi gambarnya tidak dikirim.',
  })
}

/** As a `data:` address. */
export async function readClaimPicture(db: Db, { order, claimId }: ClaimAddress): Promise<string> {
  const { id: orderId } = await requireOrderRow(db, order)
  const [picture] = await db
    .select({ content: claimPictures.content })
    .from(claimPictures)
    .innerJoin(paymentClaims, eq(paymentClaims.id, claimPictures.claimId))
    .where(claimOf(orderId, claimId))
  if (!picture) throw new ApiError('NOT_FOUND', { en: 'There is no picture.', id: 'Gambar tidak ditemukan.' })
  return `data:image/webp;base64,${picture.content.toString('base64')}`
}

export async function forgetClaimPictures(tx: Tx, orders: SQL): Promise<void> {
  const claims = tx
    .select({ id: paymentClaims.id })
    .from(paymentClaims)
    .where(inArray(paymentClaims.orderId, orderIdsWhere(tx, orders)))
  await tx.delete(claimPictures).where(inArray(claimPictures.claimId, claims))
}

export async function forgetExpiredPictures(db: Db, now: number): Promise<void> {
  await db.delete(claimPictures).where(lt(claimPictures.createdAt, new Date(now - KEPT_FOR)))
}

function claimOf(orderId: number, claimId: number): SQL | undefined {
  return and(eq(paymentClaims.orderId, orderId), eq(paymentClaims.id, claimId))
}
