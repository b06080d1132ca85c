import { type Dispatch, type ReactNode, type SetStateAction, useState } from 'react'
import { type CustomerSummary, listCustomers, listCustomerTypes } from '../../contract/console/customers.ts'
import { formatNumber } from '../../domain/numbers.ts'
import { formatPhone } from '../../domain/phone-format.ts'
import { LinkItem } from '../../ui/row-items.tsx'
import { RowList } from '../../ui/row.tsx'
import { SearchField } from '../../ui/search-field.tsx'
import { StateMessage } from '../../ui/state-message.tsx'
import { Tag } from '../../ui/tag.tsx'
import { useTools } from '../context.ts'
import type { SectionProps } from '../kit/address.ts'
import { Chips, ToggleChip } from '../kit/chips.tsx'
import { Loaded } from '../kit/loaded.tsx'
import { Pager } from '../kit/pager.tsx'
import { SectionPage, SubNav } from '../kit/section-page.tsx'
import { useMoney } from '../kit/use-money.ts'
import { useRemote } from '../use-remote.ts'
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

interface Filter {
  kind?: CustomerSummary['kind']
  type_id?: number
}

interface CustomerQuery {
  search: string
  page: number
  filter: Filter
}

interface CustomerListProps {
  wanted: CustomerQuery
  onWanted: Dispatch<SetStateAction<CustomerQuery>>
}

function CustomerList({ wanted, onWanted }: CustomerListProps): ReactNode {
  const { t, call } = useTools()
  const { filter, ...query } = wanted
  const remote = useRemote(
    () => call(listCustomers, { query: { ...query, ...filter } }),
    JSON.stringify(wanted),
    { keepsRows: true },
  )
  const types = useRemote(async () => (await call(listCustomerTypes, {})).data).data ?? []
  const filters: [string, Filter][] = [
    [t('customers.all'), {}],
    [t('customers.kind_member'), { kind: 'member' }],
    [t('customers.kind_guest'), { kind: 'guest' }],
    ...types.map(({ id, name }): [string, Filter] => [name, { type_id: id }]),
  ]
  const isNarrowed = Boolean(query.search || filter.kind || filter.type_id)

  return (
    <>
      <SearchField
        label={t('customers.search')}
        initialText={query.search}
        onPause={(search) => onWanted((now) => ({ ...now, search, page: 1 }))}
      />
      <Chips>
        {filters.map(([name, each]) => {
          const isActive = each.kind === filter.kind && each.type_id === filter.type_id
          return (
            <ToggleChip
              key={JSON.stringify(each)}
              active={isActive}
              onClick={() => onWanted({ ...wanted, filter: each, page: 1 })}
            >
              {name}
            </ToggleChip>
          )
        })}
      </Chips>
      <Loaded remote={remote}>
        {({ data, meta }) => (
          <>
            {data.length === 0 && (
              <StateMessage
                icon="user"
                title={t(isNarrowed ? 'customers.nobody_found' : 'customers.none')}
                body={isNarrowed ? undefined : t('customers.none_body')}
              />
            )}
            <RowList>
              {data.map((customer) => (
                <CustomerRow
                  key={customer.id}
                  customer={customer}
                  typeName={types.find(({ id }) => id === customer.type_id)?.name}
                />
              ))}
            </RowList>
            <Pager meta={meta} onPage={(page) => onWanted({ ...wanted, page })} />
          </>
        )}
      </Loaded>
    </>
  )
}

function CustomerRow({ customer, typeName }: { customer: CustomerSummary; typeName?: string }): ReactNode {
  const { t, locale } = useTools()
  const money = useMoney()
  const { id, kind, name, phone, points } = customer
  const facts = [
    t('customers.order_count', { count: customer.order_count }),
    money(customer.spend),
    kind === 'member' && t('customers.point_count', { count: points, points: formatNumber(points, locale) }),
  ]
  return (
    <LinkItem
      href={`#/customers/${id}`}
      title={name}
      after={<Tag tone={kind === 'member' ? 'primary' : 'neutral'}>{t(`customers.kind_${kind}`)}</Tag>}
    >
      <span>{[formatPhone(phone), typeName].filter(Boolean).join(' · ')}</span>{' '}
      <span>{facts.filter(Boolean).join(' · ')}</span>
    </LinkItem>
  )
}
