import { judgeShares, type LimitShare } from '../../../domain/orders/unpaid-limits.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import type { UnpaidTraffic } from '../orders/index.ts'

const TOO_MUCH = {
  en: "We cannot set this much of that day or time aside for a guest's unpaid orders. Please order fewer, choose another time, log in, or contact the outlet.",
  id: 'Kuota hari atau jam itu tidak bisa kami simpan sebanyak ini untuk pesanan tamu yang belum dibayar. Silakan kurangi jumlahnya, pilih waktu lain, masuk ke akunmu, atau hubungi outlet.',
}

/** Keeps one guest from filling daily and half-hour limits without paying. It gives what the order must be marked with. */
export function screenLimits(
  { source, isCash, total }: { source: string | null; isCash: boolean; total: number },
  shares: LimitShare[],
  traffic: UnpaidTraffic<unknown>,
): { suspect?: true; mustPrepay?: true } {
  const isAlone = (source === null ? traffic.ownOrders : traffic.open.source) === 0
  const verdict = judgeShares(shares, { isAlone, paysFirst: !isCash && total > 0 })
  if (verdict === 'refuse') throw new ApiError('UNPAID_ORDER_TOO_LARGE', TOO_MUCH)
  return { free: {}, look: { suspect: true } as const, prepay: { mustPrepay: true } as const }[verdict]
}
