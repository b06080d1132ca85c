import { and, eq, or, sql, type SQL } from 'drizzle-orm'
import type { RequestOf } from '../../../../contract/endpoint.ts'
import { toFlag } from '../../../../contract/fields.ts'
import {
  checkVoucher,
  getVoucher,
  listVouchers,
  type WireVoucher,
} from '../../../../contract/shop/vouchers.ts'
import type { Item } from '../../../../domain/catalog/catalog.ts'
import { MAX_ID } from '../../../../domain/limits.ts'
import { WHOLE } from '../../../../domain/money.ts'
import { cartRefusal, covers, isMeantFor, occasionRefusal } from '../../../../domain/pricing/voucher.ts'
import { type Db, onlyRow } from '../../../platform/db/database.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { pageOf } from '../../../platform/http/paging.ts'
import { type Condition, conditionsOf } from '../../../platform/http/search-conditions.ts'
import type { View } from '../../../platform/http/view.ts'
import { countAttempt } from '../../../platform/rate-limits/rate-limits.ts'
import type { Api } from '../../identity/index.ts'
import type { Services } from '../../services.ts'
import { outletsOf, recallOutlet, requireOutlet } from '../../stores/index.ts'
import { describeRefusal } from './apply-voucher.ts'
import { type Asker, codeGuesses, knownAs, requireKnown, withCode } from './find-voucher.ts'
import { findNames, idsListed, type ListKind } from './lists.ts'
import { vouchers } from './tables.ts'
import { describeItems, memberIn, occasionsFor, type Visit, type Voucher } from './vouchers.ts'

export function voucherRoutes(api: Api, services: Services): void {
  const { db, clock, secret } = services

  api.shop(listVouchers, async (call) => {
    const { caller, login, query, view } = call
    const { store } = caller
    const outlet = await recallOutlet(db, call)
    const asker = { ...caller, customer: login?.customer ?? null }
    if (!memberIn(asker.customer) && !store.hasGuestVouchers) return pageOf([], query)
    const usable = await findUsable(services, query, { ...asker, outlet, now: clock(), secret })
    const { data, meta } = pageOf(usable, query)
    return { data: await toWireVouchers(db, data, asker, view), meta }
  })

  api.shop(getVoucher, async ({ caller, login, params, query, view }) => {
    const asker = { ...caller, customer: login?.customer ?? null }
    const member = memberIn(asker.customer)
    const unknown = new ApiError('VOUCHER_NOT_FOUND')
    const voucher = await requireKnown(services, asker, knownAs(params.id, query.code), unknown)
    if (!(member ? isMeantFor(voucher.audience, member) : voucher.forGuests)) throw unknown
    return { data: onlyRow(await toWireVouchers(db, [voucher], asker, view)) }
  })

  api.shop(checkVoucher, async ({ caller, login, query, view }) => {
    const { store } = caller
    const asker = { ...caller, customer: login?.customer ?? null }
    const [outlet] = query.url_id
      ? [await requireOutlet(db, store.id, query.url_id)]
      : await outletsOf(db, store.id)
    if (!outlet) throw new ApiError('OUTLET_NOT_FOUND')
    const voucher = await requireKnown(
      services,
      asker,
      withCode(query.code),
      new ApiError('VOUCHER_NOT_FOUND'),
    )
    const refs = [...refsIn('product', query.product_ids), ...refsIn('combo', query.combo_ids)]
    const occasionOf = await occasionsFor(db, [voucher], { ...asker, outlet, now: clock(), secret })
    const ofCart =
      refs.length > 0 ? cartRefusal(voucher, Infinity, await describeItems(db, store.id, refs)) : null
    const reason = voucher.ended ? 'ended' : (occasionRefusal(voucher, occasionOf(voucher)) ?? ofCart)
    const text = reason && (await describeRefusal(db, reason, voucher, store.currency))
    const isShown = !voucher.ended && isMeantFor(voucher.audience, memberIn(asker.customer))
    const [data = null] = await toWireVouchers(db, isShown ? [voucher] : [], asker, view)
    return { data, obstacle: reason && text && { reason, message: text[view.locale] } }
  })
}

function refsIn(kind: Item['kind'], ids: string | undefined): Pick<Item, 'kind' | 'id'>[] {
  return (ids?.split(',') ?? []).map((id) => ({ kind, id: Math.min(Number(id), MAX_ID) }))
}

async function findUsable(
  services: Services,
  query: RequestOf<typeof listVouchers>['query'],
  visit: Visit & Asker,
): Promise<Voucher[]> {
  const { db } = services
  const { storeId } = visit.outlet
  const conditions = conditionsOf(query, 'title')
  const code = conditions.find(({ column }) => column === 'code')?.text
  if (code) await countAttempt(services, codeGuesses(visit, 'search'))

  const join = query.search_condition === 'OR' ? or : and
  const isListed = and(eq(vouchers.isPublic, true), join(...conditions.map(toSql)))
  const found = await db
    .select()
    .from(vouchers)
    .where(
      and(
        eq(vouchers.storeId, storeId),
        eq(vouchers.ended, false),
        or(isListed, code ? withCode(code) : undefined),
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

async function toWireVouchers(
  db: Db,
  some: Voucher[],
  { store, customer: reader }: Asker,
  view: View,
): Promise<WireVoucher[]> {
  async function namesOf(kind: ListKind): Promise<(voucher: Voucher) => { id: number; name: string }[]> {
    const ids = some.flatMap((voucher) => idsListed(voucher, kind))
    const rows = await findNames(db, kind, store.id, ids)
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
      customers:
        reader && voucher.audience.customerIds.includes(reader.id)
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
