import { and, eq, inArray, or, sql } from 'drizzle-orm'
import { assign, enums, type } from 'superstruct'
import { chooseGateway } from '../../../contract/console/providers.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import { awaitedByJobs } from '../../platform/jobs/drop-jobs.ts'
import { modeOfKeys } from '../../providers/keys.ts'
import { GATEWAYS, isGateway, KEYED_GATEWAY_IDS, type ProviderId } from '../../providers/registry.ts'
import { type Api, changeWhereMoneyGoes } from '../identity/index.ts'
import { orderIdsWhere, ordersOfStore } from '../orders/index.ts'
import type { Services } from '../services.ts'
import { changeStore, readProviderKeys, type StoreRow, type Vault } from '../stores/index.ts'
import { keyedGatewayFor } from './gateways.ts'
import { forgetRefusals } from './methods/gateway-refusals.ts'
import { OPEN_STATUSES } from './records.ts'
import { paymentAttempts, payments, refunds } from './tables.ts'

/** The contract takes any id. The server takes those in its registry. */
const body = assign(chooseGateway.body, type({ gateway: enums(KEYED_GATEWAY_IDS) }))

export function gatewayChoiceRoute(api: Api, services: Services): void {
  api.console({ ...chooseGateway, body }, ({ staff, body: { gateway, password } }) =>
    changeWhereMoneyGoes(services, staff, password, async (tx, store) => {
      const vault = { ...services, db: tx }
      const { name } = GATEWAYS[gateway]
      if (modeOfKeys(await readProviderKeys(vault, store.id), gateway) !== store.mode) {
        throw new ApiError('NOT_READY', {
          en: `Save ${name} keys for ${store.mode === 'live' ? 'real payments' : 'testing'} first.`,
          id: `Simpan dulu kunci ${name} untuk ${store.mode === 'live' ? 'pembayaran sungguhan' : 'uji coba'}.`,
        })
      }
      const before = await keyedGatewayFor(vault, store)
      await changeStore(tx, store.id, { gateway })
      const reply = { data: { gateway } }
      if (!before || before === gateway) return { reply, action: null }
      await forgetRefusals(tx, store.id)
      const from = GATEWAYS[before].name
      const action = {
        en: `Switched new payments from ${from} to ${name}`,
        id: `Mengalihkan pembayaran baru dari ${from} ke ${name}`,
      }
      return { reply, action }
    }),
  )
}

/**
 * To be called before a provider's keys are removed. Without them, money that an open payment brings would never be
 * heard of, and a refund never finished. Keys that are already of no use may always go.
 */
export async function releaseGateway(vault: Vault, store: StoreRow, id: ProviderId): Promise<void> {
  const { db } = vault
  if (!isGateway(id) || modeOfKeys(await readProviderKeys(vault, store.id), id) !== store.mode) return
  const there = and(
    eq(paymentAttempts.gateway, id),
    inArray(paymentAttempts.orderId, orderIdsWhere(db, ordersOfStore(store.id))),
  )
  const open = await db.$count(
    paymentAttempts,
    and(
      there,
      or(
        inArray(paymentAttempts.status, OPEN_STATUSES),
        sql`${paymentAttempts.id} in ${awaitedByJobs('attemptId', ['void-payment', 'reread-payment'])}`,
      ),
    ),
  )
  const paidThere = db
    .select({ id: payments.id })
    .from(payments)
    .innerJoin(paymentAttempts, eq(paymentAttempts.id, payments.attemptId))
    .where(there)
  const owed = await db.$count(
    refunds,
    and(eq(refunds.status, 'processing'), inArray(refunds.paymentId, paidThere)),
  )
  if (open + owed > 0) {
    const { name } = GATEWAYS[id]
    throw new ApiError('IN_USE', {
      en: `The ${name} keys are still needed. Open payments: ${open}. Refunds on their way: ${owed}. Stop new payments through ${name}, and remove its keys once these have ended. You can replace the keys at any time.`,
      id: `Kunci ${name} masih diperlukan. Pembayaran yang masih berjalan: ${open}. Refund dalam proses: ${owed}. Hentikan pembayaran baru lewat ${name}, lalu hapus kuncinya setelah semuanya selesai. Kunci tetap bisa diganti kapan saja.`,
    })
  }
  if ((await keyedGatewayFor(vault, store)) === id) await forgetRefusals(db, store.id)
}
