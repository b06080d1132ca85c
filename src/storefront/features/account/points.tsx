import { type ReactNode, useState } from 'react'
import type { ReplyOf } from '../../../contract/endpoint.ts'
import { getPoints } from '../../../contract/shop/points.ts'
import { formatMoney, type Minor, toMinor } from '../../../domain/money.ts'
import { formatNumber } from '../../../domain/numbers.ts'
import { STAR } from '../../../ui/glyphs.ts'
import { Icon } from '../../../ui/icon.tsx'
import { Muted } from '../../../ui/page.tsx'
import { pressableRow, Row, RowList } from '../../../ui/row.tsx'
import { Sheet } from '../../../ui/sheet.tsx'
import { RowsSkeleton } from '../../../ui/skeleton.tsx'
import { Tag } from '../../../ui/tag.tsx'
import { useCustomer } from '../../entities/session/use-customer.ts'
import { useApi, usePrivate, useShop, useTranslate, useView } from '../../runtime/context.ts'
import { type PagedQuery, pagedQuery } from '../../runtime/paging.ts'
import type { Query } from '../../runtime/queries.ts'
import type { StoreApi } from '../../runtime/store.ts'
import { usePagedQuery, useQuery } from '../../runtime/use-query.ts'
import { LoadFailure } from '../../runtime/views/load-failure.tsx'
import { MoreRows } from '../../runtime/views/more-rows.tsx'
import { useAccountSettings } from './use-account-settings.ts'
import styles from './account-page.module.css'

/** A member's balance; for anybody else, what they are missing. Nothing in a store without points. */
export function Points(): ReactNode {
  const t = useTranslate()
  const customer = useCustomer()
  const role = usePrivate(useShop().session.$role, 'visitor')
  if (!useAccountSettings().data?.hasPoints) return null
  return (
    <div className={styles.points}>
      {customer && role === 'member' ? (
        <Balance customerId={customer.id} />
      ) : (
        <Row before={<Icon name={STAR} />} title={t('points.title')}>
          <span>{t('points.sign_in')}</span>
        </Row>
      )}
    </div>
  )
}

function Balance({ customerId }: { customerId: number }): ReactNode {
  const t = useTranslate()
  const api = useApi()
  const { locale } = useView()
  const [isOpen, setOpen] = useState(false)
  const { data, error, loading, reload } = useQuery(pointsQuery(api, customerId), { maxAge: 0 })
  if (!data) {
    return error ? (
      <LoadFailure compact error={error} retry={reload} loading={loading} />
    ) : (
      <RowsSkeleton rows={1} />
    )
  }
  const title = t('points.balance', { count: data.balance, points: formatNumber(data.balance, locale) })
  return (
    <>
      <button type="button" className={pressableRow} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Row before={<Icon name={STAR} />} title={title} after={<Icon name="right" />}>
          <span>
            {data.balance > 0
              ? t('points.worth', { amount: formatMoney(data.balance * data.pointValue, api.currency) })
              : t('points.none')}
          </span>
        </Row>
      </button>
      {isOpen && <History customerId={customerId} account={data} onClose={() => setOpen(false)} />}
    </>
  )
}

interface HistoryProps {
  customerId: number
  account: PointsAccount
  onClose: () => void
}

function History({ customerId, account, onClose }: HistoryProps): ReactNode {
  const t = useTranslate()
  const api = useApi()
  const { currency } = api
  const list = usePagedQuery(pointEntriesQuery(api, customerId), { maxAge: 0 })
  const { locale } = useView()
  return (
    <Sheet title={t('points.title')} onClose={onClose}>
      <Muted>
        {t('points.rules', {
          spend: formatMoney(account.spendPerPoint, currency),
          value: formatMoney(account.pointValue, currency),
        })}
      </Muted>
      {!list.data && !list.error && <RowsSkeleton />}
      {list.data?.total === 0 && <Muted>{t('points.none')}</Muted>}
      <RowList>
        {list.data?.rows.map(({ id, kind, points, order_no: orderNo, created_at: at }) => (
          <li key={id}>
            <Row
              title={t(`points.${kind}`, { orderNo })}
              after={
                <Tag tone={points > 0 ? 'success' : 'neutral'}>
                  {(points > 0 ? '+' : '−') + formatNumber(Math.abs(points), locale)}
                </Tag>
              }
            >
              <span>
                {new Date(at).toLocaleDateString(locale === 'id' ? 'id' : 'en-GB', { dateStyle: 'medium' })}
              </span>
            </Row>
          </li>
        ))}
      </RowList>
      <MoreRows list={list} endless />
    </Sheet>
  )
}

interface PointsAccount {
  balance: number
  pointValue: Minor
  spendPerPoint: Minor
}

/** Its `id` is its place in the member's ledger, counted from the oldest. */
type PointEntry = ReplyOf<typeof getPoints>['data']['entries'][number] & { id: number }

function pointsQuery(api: StoreApi, customerId: number): Query<PointsAccount> {
  return {
    key: `points/${customerId}`,
    async load() {
      const { data } = await api.call(getPoints, { query: { per_page: 1 } })
      return {
        balance: data.balance,
        pointValue: toMinor(data.point_value, api.currency),
        spendPerPoint: toMinor(data.spend_per_point, api.currency),
      }
    },
  }
}

function pointEntriesQuery(api: StoreApi, customerId: number): PagedQuery<PointEntry> {
  return pagedQuery(`points/${customerId}/entries`, async (page) => {
    const { data, meta } = await api.call(getPoints, { query: { page } })
    const newest = meta.total - (page - 1) * meta.per_page
    const rows = data.entries.map((entry, index) => ({ ...entry, id: newest - index }))
    return { rows, total: meta.total, hasMore: page < meta.last_page }
  })
}
