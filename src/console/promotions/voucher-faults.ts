import { VOUCHER_CODE, type VoucherFields } from '../../contract/console/promotions.ts'
import { normalizeCode } from '../../domain/pricing/voucher.ts'
import type { Tools } from '../context.ts'
import type { Faults, PartProps } from '../kit/use-editor.ts'

export type VoucherPartProps = PartProps<VoucherFields>

export function voucherFaults(draft: VoucherFields, t: Tools['t']): Faults {
  const { range, active_date: first, expiry_date: last } = draft
  const coversNoProduct = range?.product_ids.length === 0 && range.group_ids.length === 0
  return {
    title: draft.title.trim() === '' && t('field.required'),
    code: !VOUCHER_CODE.test(normalizeCode(draft.code)) && t('promotions.code_invalid'),
    rate: draft.amount === 0 && draft.rate === 0 && t('promotions.value_needed'),
    expiry_date: first !== null && last !== null && last < first && t('promotions.dates_invalid'),
    range: coversNoProduct && draft.combo_ids?.length === 0 && t('promotions.covers_nothing'),
  }
}
