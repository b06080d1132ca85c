import { and, eq, or, sql, type SQL } from 'drizzle-orm'
import type { RequestOf } from '../../../../contract/endpoint.ts'
import { toFlag } from '../../../../contract/fields.ts'
import { getVoucher, listVouchers, type WireVoucher } from '../../../../contract/shop/vouchers.ts'
import { WHOLE } from '../../../../domain/money.ts'
import { covers, isMeantFor, normalizeCode, occasionRefusal } from '../../../../domain/pricing/voucher.ts'
import type { Db } from '../../../platform/db/database.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { pageOf } from '../../../platform/http/paging.ts'
import { type Condition, conditionsOf } from '../../../platform/http/search-conditions.ts'
import type { View } from '../../../platform/http/view.ts'
import { countAttempt, limitFailures } from '../../../platform/rate-limits/rate-limits.ts'
import type { Api, Customer } from '../../identity/index.ts'
import type { Services } from '../../services.ts'
import { requireOutlet } from '../../stores/index.ts'
import { knownAs } from './apply-voucher.ts'
import { findNames, idsListed, type ListKind } from './lists.ts'
import { vouchers } from './tables.ts'
import { codeGuesses, describeItems, occasionsFor, type Visit, type Voucher } from './vouchers.ts'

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

async function toWireVouchers(db: Db, some: Voucher[], reader: Customer, view: View): Promise<WireVoucher[]> {
  async function namesOf(kind: ListKind): Promise<(voucher: Voucher) => { id: number; name: string }[]> {
    const ids = some.flatMap((voucher) => idsListed(voucher, kind))
    const rows = await findNames(db, kind, reader.storeId, ids)
    return (voucher) => rows.filter(({ id }) => idsListed(voucher, kind).includes(id))
  }
  const typesOf = await namesOf('customer type')
  const groupsOf = await namesOf('group')
  const productsOf = await namesOf('product')
  const brandsOf = await namesOf('brand')
  const combosOf = await namesOf('combo')

  return some.map((voucher) => ({
    id: voucher.id,
    title: voucher.title,
    code: voucher.code,
    discount_amount: view.major(voucher.amount),
    discount_rate: voucher.rate / WHOLE,
    fdiscount_rate: `${String(voucher.rate / 100).replace('.', view.locale === 'id' ? ',' : '.')}%`,
    max_discount_amount: view.major(voucher.maxDiscount),
    min_order_amount: view.major(voucher.minOrder),
    usage_limit: voucher.usageLimit,
    usage_limit_per_customer: voucher.perCustomerLimit,
    fmax_discount_amount: view.money(voucher.maxDiscount),
    fmin_order_amount: view.money(voucher.minOrder),
    active_date: voucher.activeDate,
    expiry_date: voucher.expiryDate,
    valid_for_all_brands: toFlag(voucher.scope.brandIds === null),
    valid_for_all_products: toFlag(voucher.scope.range === null),
    valid_for_all_product_combos: toFlag(voucher.scope.comboIds === null),
    valid_items: {
      customers: voucher.audience.customerIds.includes(reader.id)
        ? [{ id: reader.id, name: reader.name }]
        : [],
      customer_types: typesOf(voucher),
      product_groups: groupsOf(voucher),
      products: productsOf(voucher),
      brands: brandsOf(voucher),
      combos: combosOf(voucher),
    },
  }))
}
