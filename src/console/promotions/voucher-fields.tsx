import type { ReactNode } from 'react'
import {
  MAX_CODE_LENGTH,
  MAX_USES,
  VOUCHER_CODE,
  type VoucherFields,
} from '../../contract/console/promotions.ts'
import { MAX_NAME_LENGTH } from '../../domain/limits.ts'
import { normalizeCode } from '../../domain/pricing/voucher.ts'
import { TextField } from '../../ui/field.tsx'
import { Notice } from '../../ui/notice.tsx'
import { Card, Muted } from '../../ui/page.tsx'
import { type Tools, useTools } from '../context.ts'
import { MoneyField, NumberField } from '../kit/number-field.tsx'
import { FieldRow } from '../kit/section-page.tsx'
import { Switch } from '../kit/switch.tsx'
import type { Faults, PartProps } from '../kit/use-editor.ts'
import { ChosenField } from '../kit/chosen-field.tsx'

type VoucherPartProps = PartProps<VoucherFields>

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

type Figure = 'rate' | 'amount' | 'max_discount' | 'min_order' | 'usage_limit' | 'per_customer_limit'

export function VoucherTerms({
  editor: { draft, change, faultOf, text, number, toggle },
  underCode,
}: VoucherPartProps & { underCode?: ReactNode }): ReactNode {
  const { t } = useTools()
  const figure = (name: Figure) => ({ label: t(`promotions.${name}`), ...number(name) })
  const day = (name: 'active_date' | 'expiry_date'): ReactNode => (
    <TextField
      label={t(`promotions.${name}`)}
      error={faultOf(name)}
      type="date"
      value={draft[name] ?? ''}
      onChange={({ target }) => change({ [name]: target.value || null })}
    />
  )
  return (
    <>
      <Card title={t('promotions.voucher')}>
        <TextField
          label={t('promotions.title')}
          hint={t('promotions.title_hint')}
          maxLength={MAX_NAME_LENGTH}
          {...text('title')}
        />
        <TextField
          label={t('promotions.code')}
          maxLength={MAX_CODE_LENGTH}
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          {...text('code')}
        />
        {underCode}
        <Switch
          label={t('promotions.is_public')}
          detail={t('promotions.is_public_hint')}
          {...toggle('is_public')}
        />
      </Card>
      <Card title={t('promotions.discount')}>
        <Muted small>{t('promotions.discount_hint')}</Muted>
        <FieldRow>
          <NumberField {...figure('rate')} max={100} decimals={2} suffix="%" />
          <MoneyField {...figure('amount')} />
        </FieldRow>
        <FieldRow>
          <MoneyField {...figure('max_discount')} />
          <MoneyField {...figure('min_order')} />
        </FieldRow>
      </Card>
      <Card title={t('promotions.limits')}>
        <Muted small>{t('promotions.limits_hint')}</Muted>
        <FieldRow>
          {day('active_date')}
          {day('expiry_date')}
        </FieldRow>
        <FieldRow>
          <NumberField {...figure('usage_limit')} max={MAX_USES} />
          <NumberField {...figure('per_customer_limit')} max={MAX_USES} />
        </FieldRow>
      </Card>
    </>
  )
}

interface OldCodesProps {
  codes: string[]
  stopped: string[]
  onChange: (stopped: string[]) => void
}

export function OldCodes({ codes, stopped, onChange }: OldCodesProps): ReactNode {
  const { t } = useTools()
  return codes.map((code) => (
    <Switch
      key={code}
      label={t('promotions.old_code', { code })}
      detail={t('promotions.old_code_hint')}
      checked={!stopped.includes(code)}
      onChange={(isKept) => onChange(isKept ? stopped.filter((each) => each !== code) : [...stopped, code])}
    />
  ))
}

/** What a voucher is taken off, and who may use it. */
export function VoucherReach({ editor: { draft, change, faultOf } }: VoucherPartProps): ReactNode {
  const { t } = useTools()
  const { range, combo_ids: comboIds } = draft
  const isForAll = draft.customer_ids.length + draft.customer_type_ids.length === 0
  // Somebody who narrows it to a few products does not mean every combo as well.
  const narrowed = { combo_ids: comboIds ?? [] }
  return (
    <>
      <Card title={t('promotions.scope')}>
        <Switch
          label={t('promotions.all_products')}
          checked={range === null}
          onChange={(isAll) =>
            change(isAll ? { range: null } : { range: { product_ids: [], group_ids: [] }, ...narrowed })
          }
        />
        {range && (
          <>
            <ChosenField
              kind="group"
              ids={range.group_ids}
              onChange={(ids) => change({ range: { ...range, group_ids: ids } })}
            />
            <ChosenField
              kind="product"
              ids={range.product_ids}
              onChange={(ids) => change({ range: { ...range, product_ids: ids } })}
            />
          </>
        )}
        <ChosenField
          kind="brand"
          ids={draft.brand_ids ?? []}
          onChange={(ids) => change(ids.length > 0 ? { brand_ids: ids, ...narrowed } : { brand_ids: null })}
        />
        <Switch
          label={t('promotions.all_combos')}
          checked={comboIds === null}
          onChange={(isAll) => change({ combo_ids: isAll ? null : [] })}
        />
        {comboIds && (
          <ChosenField kind="combo" ids={comboIds} onChange={(ids) => change({ combo_ids: ids })} />
        )}
        {faultOf('range') && (
          <div tabIndex={-1} aria-invalid>
            <Notice tone="danger">{faultOf('range')}</Notice>
          </div>
        )}
      </Card>
      <Card title={t('promotions.audience')}>
        {(isForAll || draft.for_guests) && (
          <Switch
            label={t('promotions.for_guests')}
            detail={t('promotions.for_guests_hint')}
            checked={draft.for_guests ?? false}
            onChange={(isOn) => change({ for_guests: isOn })}
          />
        )}
        {!draft.for_guests && (
          <>
            <Muted small>{t(isForAll ? 'promotions.audience_all' : 'promotions.audience_some')}</Muted>
            <ChosenField
              kind="type"
              ids={draft.customer_type_ids}
              onChange={(ids) => change({ customer_type_ids: ids })}
            />
            <ChosenField
              kind="member"
              ids={draft.customer_ids}
              onChange={(ids) => change({ customer_ids: ids })}
            />
          </>
        )}
      </Card>
    </>
  )
}
