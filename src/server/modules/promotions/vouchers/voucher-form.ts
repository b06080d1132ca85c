import { and, eq, ne } from 'drizzle-orm'
import {
  VOUCHER_CODE,
  type VoucherFields,
  type VoucherForm,
} from '../../../../contract/console/promotions.ts'
import { toBasisPoints, toMajor, toPercent } from '../../../../domain/money.ts'
import { normalizeCode } from '../../../../domain/pricing/voucher.ts'
import { wallClock } from '../../../../domain/time/zoned-time.ts'
import type { Db } from '../../../platform/db/database.ts'
import { ApiError, invalidField } from '../../../platform/http/api-error.ts'
import { exactAmount } from '../../../platform/http/exact-amount.ts'
import { versioned } from '../../../platform/http/versions.ts'
import { voucherUses } from '../../orders/index.ts'
import { outletsOf } from '../../stores/index.ts'
import { withCode } from './find-voucher.ts'
import { findNames, idsListed, LISTS } from './lists.ts'
import { vouchers } from './tables.ts'
import type { Voucher } from './vouchers.ts'

export async function toVoucherForms(
  db: Db,
  some: Voucher[],
  store: { id: number; currency: string },
  now: number,
): Promise<VoucherForm[]> {
  const ids = some.map(({ id }) => id)
  const usesOf = await voucherUses(db, ids)
  const [first] = await outletsOf(db, store.id)
  const today = wallClock(now, first?.schedule.timeZone ?? 'Asia/Jakarta').date
  return some.map((voucher) => {
    const uses = usesOf(voucher.id).all
    const fields = fieldsOf(voucher, store.currency)
    // A voucher that nobody has opened to guests is unchanged, so a form that was opened before an upgrade still saves.
    const { version } = versioned({ ...fields, for_guests: fields.for_guests || undefined })
    return {
      ...fields,
      version,
      id: voucher.id,
      old_codes: voucher.oldCodes,
      uses,
      status: statusOf(voucher, uses, today),
    }
  })
}

function statusOf(voucher: Voucher, uses: number, today: string): VoucherForm['status'] {
  if (voucher.ended) return 'ended'
  if (voucher.expiryDate && today > voucher.expiryDate) return 'expired'
  if (voucher.usageLimit > 0 && uses >= voucher.usageLimit) return 'used_up'
  return voucher.activeDate && today < voucher.activeDate ? 'scheduled' : 'active'
}

function fieldsOf({ scope, audience, ...voucher }: Voucher, currency: string): VoucherFields {
  return {
    title: voucher.title,
    code: voucher.code,
    is_public: voucher.isPublic,
    amount: toMajor(voucher.amount, currency),
    rate: toPercent(voucher.rate),
    max_discount: toMajor(voucher.maxDiscount, currency),
    min_order: toMajor(voucher.minOrder, currency),
    usage_limit: voucher.usageLimit,
    per_customer_limit: voucher.perCustomerLimit,
    active_date: voucher.activeDate,
    expiry_date: voucher.expiryDate,
    range: scope.range && { product_ids: scope.range.productIds, group_ids: scope.range.groupIds },
    brand_ids: scope.brandIds,
    combo_ids: scope.comboIds,
    customer_ids: audience.customerIds,
    customer_type_ids: audience.customerTypeIds,
    for_guests: voucher.forGuests,
  }
}

const distinct = (ids: number[]): number[] => [...new Set(ids)]

export function toVoucherColumns(
  form: VoucherFields,
  currency: string,
  before?: Voucher,
): Omit<Voucher, 'id' | 'storeId' | 'ended' | 'limitedAfterOrder' | 'oldCodes'> {
  const { range, brand_ids: brandIds, combo_ids: comboIds } = form
  const code = normalizeCode(form.code)
  const rate = toBasisPoints(form.rate)
  if (!VOUCHER_CODE.test(code)) {
    throw invalidField('code', {
      en: 'must be letters, digits and hyphens',
      id: 'harus berupa huruf, angka, dan tanda hubung',
    })
  }
  if (form.amount === 0 && rate === 0)
    throw invalidField('amount', { en: 'or rate must be above 0', id: 'atau rate harus di atas 0' })
  if (form.active_date && form.expiry_date && form.expiry_date < form.active_date)
    throw invalidField('expiry_date', { en: 'is before active_date', id: 'lebih awal daripada active_date' })
  if (range?.product_ids.length === 0 && range.group_ids.length === 0 && comboIds?.length === 0) {
    throw invalidField('range', {
      en: 'or combo_ids must name something',
      id: 'atau combo_ids harus berisi minimal satu pilihan',
    })
  }
  const isForAll = form.customer_ids.length + form.customer_type_ids.length === 0
  if (form.for_guests && !isForAll) {
    throw invalidField('for_guests', {
      en: 'cannot be set for a voucher that names members or their types',
      id: 'tidak bisa dipakai pada voucher untuk member atau tipe tertentu',
    })
  }
  return {
    forGuests: isForAll && (form.for_guests ?? before?.forGuests ?? false),
    title: form.title,
    code,
    isPublic: form.is_public,
    amount: exactAmount('amount', form.amount, currency),
    rate,
    maxDiscount: exactAmount('max_discount', form.max_discount, currency),
    minOrder: exactAmount('min_order', form.min_order, currency),
    usageLimit: form.usage_limit,
    perCustomerLimit: form.per_customer_limit,
    activeDate: form.active_date,
    expiryDate: form.expiry_date,
    scope: {
      range: range && { productIds: distinct(range.product_ids), groupIds: distinct(range.group_ids) },
      brandIds: brandIds && distinct(brandIds),
      comboIds: comboIds && distinct(comboIds),
    },
    audience: { customerIds: distinct(form.customer_ids), customerTypeIds: distinct(form.customer_type_ids) },
  }
}

/** The code that is replaced joins them. */
export function oldCodesAfter(before: Voucher, code: string, stopped: string[] = []): string[] {
  const gone = new Set([code, ...stopped.map(normalizeCode)])
  return [...before.oldCodes, before.code].filter((each) => !gone.has(each))
}

type Terms = Pick<Voucher, 'code' | 'scope' | 'audience'>

/**
 * Its code must be free, and what it newly names must be the store's. What it named before may since have gone, and
 * stays: dropping the last of its customers would open it to everybody.
 */
export async function checkVoucher(db: Db, storeId: number, terms: Terms, before?: Voucher): Promise<void> {
  const [other] = await db
    .select({ code: vouchers.code })
    .from(vouchers)
    .where(and(eq(vouchers.storeId, storeId), withCode(terms.code), before && ne(vouchers.id, before.id)))
  if (other && other.code !== terms.code) {
    throw new ApiError('NAME_TAKEN', {
      en: `${terms.code} is an old code of the voucher ${other.code}. Switch it off there first.`,
      id: `${terms.code} adalah kode lama voucher ${other.code}. Matikan dulu di voucher itu.`,
    })
  }
  if (other) {
    throw new ApiError('NAME_TAKEN', {
      en: `Another voucher has the code ${terms.code}.`,
      id: `Kode ${terms.code} sudah dipakai voucher lain.`,
    })
  }
  for (const { kind, path } of LISTS) {
    const known = new Set(before && idsListed(before, kind))
    const added = idsListed(terms, kind).filter((id) => !known.has(id))
    if ((await findNames(db, kind, storeId, added)).length < added.length) {
      throw invalidField(path, {
        en: 'names something that this store does not have',
        id: 'berisi pilihan yang tidak ada di toko ini',
      })
    }
  }
}
