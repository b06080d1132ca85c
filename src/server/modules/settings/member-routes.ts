import { adjustPoints, assignCustomerType } from '../../../contract/console/customers.ts'
import { getPointsRules, type PointsRules, updatePointsRules } from '../../../contract/console/promotions.ts'
import { formatMoney, toMajor } from '../../../domain/money.ts'
import type { LoyaltyRules } from '../../../domain/pricing/pricing.ts'
import { ApiError, invalidField } from '../../platform/http/api-error.ts'
import { exactAmount } from '../../platform/http/exact-amount.ts'
import { requireUnchanged, versioned } from '../../platform/http/versions.ts'
import type { Localized } from '../../platform/text/localized.ts'
import { type Api, recordActivity, requireCustomerType, updateCustomer } from '../identity/index.ts'
import { adjustBalance, pointBalance } from '../promotions/index.ts'
import { customerDetail, lockOwnMember } from '../reports/index.ts'
import type { Services } from '../services.ts'
import { changeStore, lockStore } from '../stores/index.ts'

/** The rules for points, and each member's type and balance. */
export function memberSettingsRoutes(api: Api, { db, clock }: Services): void {
  api.console(getPointsRules, ({ staff: { store } }) => ({
    data: toPointsRules(store.loyalty, store.currency),
  }))

  api.console(updatePointsRules, ({ staff, body }) =>
    db.transact(async (tx) => {
      const { id, currency } = staff.store
      const before = await lockStore(tx, id)
      requireUnchanged(toPointsRules(before.loyalty, currency), body)
      const loyalty = body.enabled ? loyaltyIn(body, currency) : null
      await changeStore(tx, id, { loyalty })
      await recordActivity(tx, staff, describeRules(loyalty, currency), clock())
      return { data: toPointsRules(loyalty, currency) }
    }),
  )

  api.console(assignCustomerType, ({ staff, params, body }) =>
    db.transact(async (tx) => {
      // So that the type cannot be deleted meanwhile.
      await lockStore(tx, staff.store.id)
      const { id, typeId } = await lockOwnMember(tx, staff.store.id, params.id)
      requireUnchanged(versioned({ type_id: typeId }), body)
      const type = body.type_id ? await requireCustomerType(tx, staff.store.id, body.type_id) : null
      await updateCustomer(tx, id, { typeId: body.type_id })
      const action = type
        ? { en: `Gave member #${id} the type ${type.name}`, id: `Memberi member #${id} tipe ${type.name}` }
        : { en: `Removed the type of member #${id}`, id: `Menghapus tipe member #${id}` }
      await recordActivity(tx, staff, action, clock())
      return { data: await customerDetail(tx, staff.store, id) }
    }),
  )

  api.console(adjustPoints, ({ staff, params, body: { points, reason, balance: seen }, once }) =>
    once(async (tx) => {
      if (points === 0) throw invalidField('points', { en: 'must not be 0', id: 'tidak boleh 0' })
      // Placing an order takes the same lock before it spends points.
      const { id } = await lockOwnMember(tx, staff.store.id, params.id)
      const balance = await pointBalance(tx, id)
      if (balance !== seen) {
        throw new ApiError('EDIT_CONFLICT', {
          en: `Their balance has changed to ${balance}. Check it, then try again.`,
          id: `Saldo poinnya sudah berubah menjadi ${balance}. Periksa dulu, lalu coba lagi.`,
        })
      }
      if (balance + points < 0) {
        throw invalidField('points', {
          en: `would take their balance of ${balance} below zero`,
          id: `melebihi saldo poinnya, yaitu ${balance}`,
        })
      }
      await adjustBalance(tx, { customerId: id, points, reason, staffName: staff.name }, clock())
      // By number, because the log outlives a member who deletes their account.
      const change = points > 0 ? `+${points}` : points
      const action = {
        en: `Adjusted the points of member #${id} by ${change}`,
        id: `Menyesuaikan poin member #${id}: ${change}`,
      }
      await recordActivity(tx, staff, action, clock())
      return { data: await customerDetail(tx, staff.store, id) }
    }),
  )
}

function toPointsRules(loyalty: LoyaltyRules | null, currency: string): PointsRules {
  return versioned({
    enabled: loyalty !== null,
    spend_per_point: toMajor(loyalty?.spendPerPoint ?? 0, currency),
    point_value: toMajor(loyalty?.pointValue ?? 0, currency),
  })
}

function loyaltyIn(rules: PointsRules, currency: string): LoyaltyRules {
  const spendPerPoint = exactAmount('spend_per_point', rules.spend_per_point, currency)
  const pointValue = exactAmount('point_value', rules.point_value, currency)
  if (pointValue > 0 && pointValue < spendPerPoint) return { spendPerPoint, pointValue }
  throw invalidField('point_value', {
    en: 'must be above 0 and below spend_per_point',
    id: 'harus di atas 0 dan di bawah spend_per_point',
  })
}

function describeRules(loyalty: LoyaltyRules | null, currency: string): Localized {
  if (!loyalty) return { en: 'Turned points off', id: 'Mematikan poin' }
  const spend = formatMoney(loyalty.spendPerPoint, currency)
  const value = formatMoney(loyalty.pointValue, currency)
  return {
    en: `Set points to one for every ${spend}, each worth ${value}`,
    id: `Mengatur poin: satu poin tiap ${spend}, senilai ${value}`,
  }
}
