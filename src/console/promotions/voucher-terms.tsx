import type { ReactNode } from 'react'
import { MAX_CODE_LENGTH, MAX_USES } from '../../contract/console/promotions.ts'
import { MAX_NAME_LENGTH } from '../../domain/limits.ts'
import { TextField } from '../../ui/field.tsx'
import { Card, Muted } from '../../ui/page.tsx'
import { useTools } from '../context.ts'
import { MoneyField, NumberField } from '../kit/number-field.tsx'
import { FieldRow } from '../kit/section-page.tsx'
import { Switch } from '../kit/switch.tsx'
import type { VoucherPartProps } from './voucher-faults.ts'

type Figure = 'rate' | 'amount' | 'max_discount' | 'min_order' | 'usage_limit' | 'per_customer_limit'

export function VoucherTerms({ editor: { draft, change, faultOf } }: VoucherPartProps): ReactNode {
  const { t } = useTools()
  const figure = (name: Figure) => ({
    label: t(`promotions.${name}`),
    error: faultOf(name),
    value: draft[name] || null,
    onChange: (value: number | null) => change({ [name]: value ?? 0 }),
  })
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
          error={faultOf('title')}
          maxLength={MAX_NAME_LENGTH}
          value={draft.title}
          onChange={({ target }) => change({ title: target.value })}
        />
        <TextField
          label={t('promotions.code')}
          error={faultOf('code')}
          maxLength={MAX_CODE_LENGTH}
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          value={draft.code}
          onChange={({ target }) => change({ code: target.value })}
        />
        <Switch
          label={t('promotions.is_public')}
          detail={t('promotions.is_public_hint')}
          checked={draft.is_public}
          onChange={(checked) => change({ is_public: checked })}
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
