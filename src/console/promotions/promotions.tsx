import { type ReactNode, useState } from 'react'
import { buttonClass } from '../../ui/button.tsx'
import { Icon } from '../../ui/icon.tsx'
import { useTools } from '../context.ts'
import { SectionPage, SubNav } from '../kit/section-page.tsx'
import type { SectionProps } from '../kit/address.ts'
import { PointsRulesForm } from './points-rules.tsx'
import { SaleForm } from './sale.tsx'
import { EditVoucher, NewVoucher } from './voucher-editor.tsx'
import { VoucherList } from './voucher-list.tsx'

export function Promotions({ path: [part, id] }: SectionProps): ReactNode {
  const { t } = useTools()
  // Kept here, so that the list is as it was left when a form closes.
  const [query, setQuery] = useState({ search: '', page: 1 })
  if (part === 'vouchers' && id)
    return id === 'new' ? <NewVoucher /> : <EditVoucher key={id} id={Number(id)} />
  const Form = part === 'sale' ? SaleForm : part === 'points' ? PointsRulesForm : null
  const add = (
    <a className={buttonClass('primary')} href="#/promotions/vouchers/new">
      <Icon name="plus" />
      {t('promotions.add')}
    </a>
  )
  return (
    <SectionPage title={t('nav.promotions')} actions={!Form && add}>
      <SubNav
        label={t('nav.promotions')}
        current={Form ? `/promotions/${part}` : '/promotions'}
        links={[
          ['/promotions', t('promotions.vouchers')],
          ['/promotions/sale', t('promotions.sale')],
          ['/promotions/points', t('promotions.points')],
        ]}
      />
      {Form ? <Form /> : <VoucherList query={query} onQuery={setQuery} />}
    </SectionPage>
  )
}
