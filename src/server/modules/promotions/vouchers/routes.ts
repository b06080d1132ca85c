import { and, eq, or, sql, type SQL } from 'drizzle-orm'
import type { RequestOf } from '../../../../contract/endpoint.ts'
import { getVoucher, listVouchers } from '../../../../contract/shop/vouchers.ts'
import { covers, isMeantFor, normalizeCode, occasionRefusal } from '../../../../domain/pricing/voucher.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { pageOf } from '../../../platform/http/paging.ts'
import { type Condition, conditionsOf } from '../../../platform/http/search-conditions.ts'
import { countAttempt, limitFailures } from '../../../platform/rate-limits/rate-limits.ts'
import type { Api } from '../../identity/index.ts'
import type { Services } from '../../services.ts'
import { requireOutlet } from '../../stores/index.ts'
import { knownAs } from './apply-voucher.ts'
import { vouchers } from './tables.ts'
import { codeGuesses, describeItems, occasionsFor, type Visit, type Voucher } from './vouchers.ts'
import { toWireVouchers } from './wire.ts'

export function voucherRoutes(api: Api, services: Services): void {
  const { db, clock } = services

  api.shop(listVouchers, async ({ store, login, query, view }) => {
    const outlet = await requireOutlet(db, store.id, query.url_id)
    const member = login?.customer
    if (member?.kind !== 'member') return pageOf([], query)
    const usable = await findUsable(services, query, { outlet, member, now: clock() })
    const { data, meta } = pageOf(usable, query)
    return { data: await toWireVouchers(db, data, member, view), meta }
  })

  api.shop(getVoucher, ({ store, login: { customer }, params, query, view }) =>
    limitFailures(services, [codeGuesses(customer)], async () => {
      const found = await db
        .select()
        .from(vouchers)
        .where(knownAs(store.id, params.id, query.code))
      const theirs = found.filter((voucher) => isMeantFor(voucher.audience, customer))
      const [data] = await toWireVouchers(db, theirs, customer, view)
      if (!data) throw new ApiError('VOUCHER_NOT_FOUND')
      return { data }
    }),
  )
}

async function findUsable(
  services: Services,
  query: RequestOf<typeof listVouchers>['query'],
  visit: Visit,
): Promise<Voucher[]> {
  const { db } = services
  const { storeId } = visit.outlet
  const conditions = conditionsOf(query, 'title')
  const code = conditions.find(({ column }) => column === 'code')?.text
  if (code) await countAttempt(services, codeGuesses(visit.member, 'search'))

  const join = query.search_condition === 'OR' ? or : and
  const isListed = and(eq(vouchers.isPublic, true), join(...conditions.map(toSql)))
  const found = await db
    .select()
    .from(vouchers)
    .where(
      and(
        eq(vouchers.storeId, storeId),
        eq(vouchers.ended, false),
        or(isListed, code ? eq(vouchers.code, normalizeCode(code)) : undefined),
      ),
    )
    .orderBy(vouchers.isPublic, vouchers.id)

  const items = await describeItems(db, storeId, [
    ...(query.product_id ? [{ kind: 'product' as const, id: query.product_id }] : []),
    ...(query.product_combo_id ? [{ kind: 'combo' as const, id: query.product_combo_id }] : []),
  ])
  const occasionOf = await occasionsFor(db, found, visit)
  return found.filter(
    (voucher) =>
      !occasionRefusal(voucher, occasionOf(voucher)) && items.every((item) => covers(voucher.scope, item)),
  )
}

function toSql({ column, exact, text }: Condition<'title' | 'code'>): SQL {
  return exact
    ? sql`lower(${vouchers[column]}) = lower(${text})`
    : sql`strpos(lower(${vouchers[column]}), lower(${text})) > 0`
}
