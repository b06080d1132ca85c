import { type ReactNode, useState } from 'react'
import { type CustomerDetail, getCustomer } from '../../contract/console/customers.ts'
import { formatNumber } from '../../domain/numbers.ts'
import { formatPhone } from '../../domain/phone-format.ts'
import { Button } from '../../ui/button.tsx'
import { Card, Muted } from '../../ui/page.tsx'
import { Row, RowList } from '../../ui/row.tsx'
import { Tag } from '../../ui/tag.tsx'
import { useTools } from '../context.ts'
import { formatDay } from '../kit/format-day.ts'
import { Loaded } from '../kit/loaded.tsx'
import { SectionPage } from '../kit/section-page.tsx'
import { Pager } from '../kit/pager.tsx'
import { isSame } from '../kit/rebase.ts'
import { useMoney } from '../kit/use-money.ts'
import { useRemote } from '../use-remote.ts'
import { AdjustSheet } from './adjust-sheet.tsx'
import styles from './customer-page.module.css'
import { type CustomerProps, TypeField } from './type-field.tsx'

const TONES = { open: 'info', completed: 'success', cancelled: 'neutral' } as const

const NEWEST = { orders_page: 1, point_entries_page: 1 }
type Pages = typeof NEWEST

export function CustomerPage({ id }: { id: number }): ReactNode {
  const { t, call } = useTools()
  const [query, setQuery] = useState(NEWEST)
  const pages = useRemote(
    async () => (await call(getCustomer, { params: { id }, query })).data,
    JSON.stringify(query),
    { keepsRows: true },
  )
  const isNewest = isSame(query, NEWEST)
  // The reply to a change has the first page of each list.
  const remote = {
    ...pages,
    set: (saved: CustomerDetail) => (isNewest ? pages.set(saved) : setQuery(NEWEST)),
  }
  const turn = (to: Partial<Pages>): void => setQuery({ ...query, ...to })
  return (
    <SectionPage title={remote.data?.name ?? t('nav.customers')} up="/customers">
      <Loaded remote={remote}>
        {(customer) => <Customer customer={customer} remote={remote} onTurn={turn} />}
      </Loaded>
    </SectionPage>
  )
}

interface DetailsProps extends CustomerProps {
  onTurn: (to: Partial<Pages>) => void
}

function Customer({ customer, remote, onTurn }: DetailsProps): ReactNode {
  const { t, locale } = useTools()
  const money = useMoney()
  const [isAdjusting, setAdjusting] = useState(false)
  const { id, kind, phone, email, orders, point_entries: entries } = customer
  const dayOf = (at: string): string => formatDay(new Date(at), locale)
  const figure = (label: string, value: string): ReactNode => (
    <div>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  )

  return (
    <>
      <div className={styles.contact}>
        <Muted>{t(`customers.since_${kind}`, { id, date: dayOf(customer.created_at) })}</Muted>
        <a href={`tel:${phone}`}>{formatPhone(phone)}</a>
        {email && <a href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}>{email}</a>}
      </div>
      <dl className={styles.figures}>
        {figure(t('nav.orders'), formatNumber(customer.order_count, locale))}
        {figure(t('customers.spend'), money(customer.spend))}
        {kind === 'member' && figure(t('customers.points'), formatNumber(customer.points, locale))}
      </dl>
      {kind === 'member' && (
        <>
          <TypeField customer={customer} remote={remote} />
          <Card title={t('customers.point_history')}>
            <Button variant="secondary" aria-haspopup="dialog" onClick={() => setAdjusting(true)}>
              {t('customers.adjust')}
            </Button>
            {entries.length === 0 && <Muted>{t('customers.no_points')}</Muted>}
            <RowList>
              {entries.map((entry) => (
                <li key={entry.id}>
                  <Row
                    title={t(`customers.entry_${entry.kind}`, entry)}
                    after={
                      <Tag tone={entry.points > 0 ? 'success' : 'neutral'}>
                        {(entry.points > 0 ? '+' : '−') + formatNumber(Math.abs(entry.points), locale)}
                      </Tag>
                    }
                  >
                    <span>{[dayOf(entry.created_at), entry.reason].filter(Boolean).join(' · ')}</span>
                  </Row>
                </li>
              ))}
            </RowList>
            <Pager
              meta={customer.point_entries_meta}
              inCard
              onPage={(page) => onTurn({ point_entries_page: page })}
            />
          </Card>
        </>
      )}
      <Card title={t('nav.orders')}>
        {orders.length === 0 && <Muted>{t('customers.no_orders')}</Muted>}
        <RowList>
          {orders.map((order) => (
            <li key={order.id}>
              <Row
                title={`${order.order_no} · ${money(order.total)}`}
                after={<Tag tone={TONES[order.status]}>{t(`customers.order_${order.status}`)}</Tag>}
              >
                <span>
                  {dayOf(order.created_at)} · {order.outlet}
                </span>
              </Row>
            </li>
          ))}
        </RowList>
        <Pager meta={customer.orders_meta} inCard onPage={(page) => onTurn({ orders_page: page })} />
      </Card>
      {isAdjusting && <AdjustSheet customer={customer} remote={remote} onClose={() => setAdjusting(false)} />}
    </>
  )
}
