import type { ReactNode } from 'react'
import { listVoucherForms, type VoucherForm } from '../../contract/console/promotions.ts'
import { TICKET } from '../../ui/glyphs.ts'
import { LinkItem } from '../../ui/row-items.tsx'
import { RowList } from '../../ui/row.tsx'
import { SearchField } from '../../ui/search-field.tsx'
import { StateMessage } from '../../ui/state-message.tsx'
import { Tag } from '../../ui/tag.tsx'
import { useTools } from '../context.ts'
import { formatDay } from '../kit/format-day.ts'
import { Loaded } from '../kit/loaded.tsx'
import { Pager } from '../kit/pager.tsx'
import { useMoney } from '../kit/use-money.ts'
import { useRemote } from '../use-remote.ts'

interface VoucherListProps {
  query: { search: string; page: number }
  onQuery: (query: VoucherListProps['query']) => void
}

export function VoucherList({ query, onQuery }: VoucherListProps): ReactNode {
  const { t, call } = useTools()
  const remote = useRemote(() => call(listVoucherForms, { query }), JSON.stringify(query), {
    keepsRows: true,
  })
  return (
    <>
      <SearchField
        label={t('promotions.search')}
        initialText={query.search}
        onPause={(search) => onQuery({ search, page: 1 })}
      />
      <Loaded remote={remote}>
        {({ data, meta }) => (
          <>
            {data.length === 0 && (
              <StateMessage
                icon={TICKET}
                title={t(query.search ? 'promotions.nothing_found' : 'promotions.none')}
                body={query.search ? undefined : t('promotions.none_body')}
              />
            )}
            <RowList>
              {data.map((voucher) => (
                <VoucherRow key={voucher.id} voucher={voucher} />
              ))}
            </RowList>
            <Pager meta={meta} onPage={(page) => onQuery({ ...query, page })} />
          </>
        )}
      </Loaded>
    </>
  )
}

function VoucherRow({ voucher }: { voucher: VoucherForm }): ReactNode {
  const { t, locale } = useTools()
  const money = useMoney()
  const { id, title, code, status, rate, amount, uses, usage_limit: limit, expiry_date: lastDay } = voucher
  const value = [rate && `${rate.toLocaleString(locale)}%`, amount && money(amount)]
    .filter(Boolean)
    .join(' + ')
  const facts = [
    t(limit ? 'promotions.uses_of' : 'promotions.uses', { count: uses, limit }),
    lastDay && t('promotions.until', { date: formatDay(lastDay, locale) }),
    !voucher.is_public && t('promotions.private'),
  ]
  const tone = status === 'active' ? 'success' : status === 'scheduled' ? 'info' : 'neutral'
  return (
    <LinkItem
      href={`#/promotions/vouchers/${id}`}
      title={title}
      after={<Tag tone={tone}>{t(`promotions.status_${status}`)}</Tag>}
    >
      <span>
        {code} · {t('promotions.off', { value })}
      </span>{' '}
      <span>{facts.filter(Boolean).join(' · ')}</span>
    </LinkItem>
  )
}
