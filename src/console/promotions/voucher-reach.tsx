import type { ReactNode } from 'react'
import { Notice } from '../../ui/notice.tsx'
import { Card, Muted } from '../../ui/page.tsx'
import { useTools } from '../context.ts'
import { Switch } from '../kit/switch.tsx'
import { ChosenField } from './chosen-field.tsx'
import type { VoucherPartProps } from './voucher-faults.ts'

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
      </Card>
    </>
  )
}
