import { isDeepStrictEqual } from 'node:util'
import { ApiError, invalidField } from '../../platform/http/api-error.ts'
import type { Services } from '../services.ts'
import type { Refund, RefundAccount } from './records.ts'
import { changeRefund, withTheGateway } from './refunds.ts'

const MAX_ACCOUNTS = 5

/** Earlier ones are kept, because staff may be paying one of them at this moment. */
export function saveRefundAccount(services: Services, refund: Refund, account: RefundAccount): Promise<void> {
  return changeRefund(services, refund, ({ status, givenAccounts }) => {
    if (status === 'processing') throw withTheGateway()
    if (status === 'refunded') {
      throw new ApiError('ORDER_STATE_CONFLICT', {
        en: 'This refund has already been sent.',
        id: 'Dana ini sudah dikembalikan.',
      })
    }
    const others = givenAccounts.filter((given) => !isDeepStrictEqual(given, account))
    if (others.length >= MAX_ACCOUNTS) {
      throw new ApiError('ORDER_STATE_CONFLICT', {
        en: `A refund takes at most ${MAX_ACCOUNTS} different accounts. Please contact the shop.`,
        id: `Satu pengembalian dana paling banyak ${MAX_ACCOUNTS} rekening berbeda. Silakan hubungi toko.`,
      })
    }
    return { account, givenAccounts: [...others, account], status: 'due' }
  })
}

/** Staff need not name it while the shopper has given only one. */
export function accountPaid(
  { givenAccounts }: Refund,
  named: RefundAccount | null | undefined,
): RefundAccount | null {
  if (named === undefined && givenAccounts.length < 2) return givenAccounts[0] ?? null
  if (named === null) return null
  const account = givenAccounts.find((given) => isDeepStrictEqual(given, named))
  if (account) return account
  throw invalidField('account', {
    en: "must be the one that you paid, of the shopper's accounts",
    id: 'harus rekening pembeli yang Anda transfer',
  })
}

/** The shopper's newest account, when staff sent the money somewhere else. */
export function unpaidAccount({ sentBy, inCash, account, givenAccounts }: Refund): RefundAccount | null {
  const newest = givenAccounts.at(-1)
  return sentBy && !inCash && newest && !isDeepStrictEqual(newest, account) ? newest : null
}
