import { type ReactNode, useState } from 'react'
import { Chip } from '../../../../ui/button.tsx'
import { SearchButton } from '../../../../ui/search-field.tsx'
import { formatDate } from '../../../i18n/format-time.ts'
import { useShop, useTranslate } from '../../../runtime/context.ts'
import { DateSheet, OrderSearch, StatusSheet } from './filter-sheets.tsx'
import { type ListFilter, routeOf } from './order-filter.ts'
import styles from './order-list.module.css'

/** Search and filters. They live in the route, so that Back and a reload keep them. */
export function OrderTools({ filter, customerId }: { filter: ListFilter; customerId: number }): ReactNode {
  const t = useTranslate()
  const { router } = useShop()
  const [open, setOpen] = useState<'search' | 'status' | 'date' | null>(null)
  const close = (): void => setOpen(null)
  const { order_no: text, status_mark: status, order_date: date } = filter

  function change(changes: ListFilter): void {
    close()
    router.navigate(routeOf({ ...filter, ...changes }))
  }

  const activeTag = (name: string, column: keyof ListFilter): ReactNode => (
    <Chip
      active
      icon="close"
      aria-label={t('menu.clear_filter', { name })}
      onClick={() => change({ [column]: undefined })}
    >
      {name}
    </Chip>
  )

  return (
    <div className={styles.tools}>
      <div className={styles.search}>
        <SearchButton label={t('orders.search')} onClick={() => setOpen('search')} />
      </div>
      <Chip icon="down" aria-haspopup="dialog" onClick={() => setOpen('status')}>
        {t('orders.status')}
      </Chip>
      <Chip icon="down" aria-haspopup="dialog" onClick={() => setOpen('date')}>
        {t('orders.date')}
      </Chip>
      {text && activeTag(`“${text}”`, 'order_no')}
      {status && activeTag(t(`orders.status_${status}`), 'status_mark')}
      {date && activeTag(formatDate(date, t), 'order_date')}

      {open === 'search' && (
        <OrderSearch
          customerId={customerId}
          initialText={text ?? ''}
          onSearch={(typed) => change({ order_no: typed, status_mark: undefined, order_date: undefined })}
          onClose={close}
        />
      )}
      {open === 'status' && (
        <StatusSheet value={status} onApply={(chosen) => change({ status_mark: chosen })} onClose={close} />
      )}
      {open === 'date' && (
        <DateSheet value={date} onApply={(chosen) => change({ order_date: chosen })} onClose={close} />
      )}
    </div>
  )
}
