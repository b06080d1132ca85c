import { type ReactNode, useState } from 'react'
import { ordersQuery } from '../../../entities/order/order-api.ts'
import { formatTime } from '../../../i18n/format-time.ts'
import { describeOrder } from '../../../entities/order/order-wording.ts'
import { useShop, useTranslate } from '../../../runtime/context.ts'
import { Link } from '../../../runtime/views/link.tsx'
import { useQuery } from '../../../runtime/use-query.ts'
import { Icon } from '../../../../ui/icon.tsx'
import { Muted } from '../../../../ui/page.tsx'
import { pressableRow, Row, RowList } from '../../../../ui/row.tsx'
import { SearchField } from '../../../../ui/search-field.tsx'
import { Sheet } from '../../../../ui/sheet.tsx'
import { RowsSkeleton } from '../../../../ui/skeleton.tsx'
import { StateMessage } from '../../../../ui/state-message.tsx'
import { Tag } from '../../../../ui/tag.tsx'
import { Offscreen } from '../../../../ui/theme.tsx'

interface OrderSearchProps {
  customerId: number
  initialText: string
  onSearch: (text: string) => void
  onClose: () => void
}

export function OrderSearch({ customerId, initialText, onSearch, onClose }: OrderSearchProps): ReactNode {
  const t = useTranslate()
  const { api } = useShop()
  const [text, setText] = useState(initialText)
  // A failure shows no suggestions and no alarm: the search itself can still be sent.
  const { data: found, loading } = useQuery(text ? ordersQuery(api, customerId, { order_no: text }) : null)

  return (
    <Sheet title={t('menu.search_title')} size="full" onClose={onClose}>
      <SearchField
        label={t('orders.search')}
        initialText={initialText}
        firstFocus
        onPause={setText}
        onSubmit={onSearch}
      />
      <Offscreen>
        <output>{found && t('menu.found', { count: found.total })}</output>
      </Offscreen>
      {!text && <Muted>{t('orders.search_hint')}</Muted>}
      {loading && !found && <RowsSkeleton />}
      {found?.total === 0 && (
        <StateMessage icon="search" title={t('order.not_found')} body={t('orders.search_hint')} />
      )}
      {text && found?.total !== 0 && (found || !loading) && (
        <RowList>
          <li>
            <button type="button" className={pressableRow} onClick={() => onSearch(text)}>
              <Row title={t('menu.search_for', { text })} after={<Icon name="right" />} />
            </button>
          </li>
          {found?.rows.map((order) => {
            const { label, tone } = describeOrder(order, t)
            return (
              <li key={order.id}>
                <Link to={{ name: 'order', id: order.id }} className={pressableRow} onClick={onClose}>
                  <Row title={order.orderNo} after={<Tag tone={tone}>{label}</Tag>}>
                    <span>{formatTime(order.placedAt, order.outlet.zoneLabel, t)}</span>
                  </Row>
                </Link>
              </li>
            )
          })}
        </RowList>
      )}
    </Sheet>
  )
}
