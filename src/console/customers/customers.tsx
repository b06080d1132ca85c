import { type ReactNode, useState } from 'react'
import { useTools } from '../context.ts'
import { SectionPage, SubNav } from '../kit/section-page.tsx'
import type { SectionProps } from '../kit/address.ts'
import { CustomerList, type CustomerQuery } from './customer-list.tsx'
import { CustomerPage } from './customer-page.tsx'
import { CustomerTypes } from './customer-types.tsx'

export function Customers({ path: [part] }: SectionProps): ReactNode {
  const { t } = useTools()
  // Kept here, so that the list is as it was left when a customer's page closes.
  const [wanted, setWanted] = useState<CustomerQuery>({ search: '', page: 1, filter: {} })
  if (part && part !== 'types') return <CustomerPage key={part} id={Number(part)} />
  return (
    <SectionPage title={t('nav.customers')}>
      <SubNav
        label={t('nav.customers')}
        current={part ? '/customers/types' : '/customers'}
        links={[
          ['/customers', t('customers.list')],
          ['/customers/types', t('customers.types')],
        ]}
      />
      {part ? <CustomerTypes /> : <CustomerList wanted={wanted} onWanted={setWanted} />}
    </SectionPage>
  )
}
