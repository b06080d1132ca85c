import { and, inArray, ne } from 'drizzle-orm'
import type { Tx } from '../../platform/db/database.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import type { DeletedMember } from '../identity/index.ts'
import { countClaims, forgetCreditReasons, orderIdsWhere, ordersOfCustomer } from '../orders/index.ts'
import type { Services } from '../services.ts'
import { forgetClaimPictures } from './direct/pictures.ts'
import { paymentAttempts, refunds } from './tables.ts'

/** Amounts and references stay, for the merchant's books. Call it while the orders are still the customer's. */
export async function forgetPayer(tx: Tx, _: Services, { customerId }: DeletedMember): Promise<void> {
  const theirOrders = orderIdsWhere(tx, ordersOfCustomer(customerId))
  const theirRefunds = inArray(refunds.orderId, theirOrders)
  if (await tx.$count(refunds, and(theirRefunds, ne(refunds.status, 'refunded')))) {
    throw new ApiError('ORDERS_UNDER_WAY', {
      en: 'A refund is still owed to you. You can delete your account once it has been sent.',
      id: 'Masih ada dana yang harus dikembalikan ke kamu. Akun bisa dihapus setelah dananya dikirim.',
    })
  }
  if (await countClaims(tx, customerId)) {
    throw new ApiError('ORDERS_UNDER_WAY', {
      en: 'The outlet is still checking a payment of yours. You can delete your account once it has answered.',
      id: 'Outlet masih mengecek pembayaranmu. Akun bisa dihapus setelah outlet menjawab.',
    })
  }
  await forgetClaimPictures(tx, ordersOfCustomer(customerId))
  await tx.update(refunds).set({ account: null, givenAccounts: [] }).where(theirRefunds)
  await forgetCreditReasons(tx, customerId)
  await tx
    .update(paymentAttempts)
    .set({ phone: null, redirectUrl: null })
    .where(inArray(paymentAttempts.orderId, theirOrders))
}
