import { type ReactNode, useState } from 'react'
import { STATUS_FILTERS, type StatusFilter } from '../../../../contract/shop/order-codes.ts'
import { Button } from '../../../../ui/button.tsx'
import { fieldText, TextField } from '../../../../ui/field.tsx'
import { ButtonRow, Form } from '../../../../ui/page.tsx'
import { pressableRow, Row } from '../../../../ui/row.tsx'
import { Sheet } from '../../../../ui/sheet.tsx'
import { Tag } from '../../../../ui/tag.tsx'
import { ordersQuery } from '../../../entities/order/order-api.ts'
import { describeOrder } from '../../../entities/order/order-wording.ts'
import { formatTime } from '../../../i18n/format-time.ts'
import { useShop, useTranslate } from '../../../runtime/context.ts'
import { Link } from '../../../runtime/views/link.tsx'
import { RadioSheet } from '../../../runtime/views/radio-sheet.tsx'
import { type SearchProps, SearchSheet } from '../../../runtime/views/search-sheet.tsx'
import { dateAt } from './order-filter.ts'

interface FilterSheetProps<Value> {
  value: Value | undefined
  onApply: (value: Value | undefined) => void
  onClose: () => void
}

export function StatusSheet({ value: status, ...sheet }: FilterSheetProps<StatusFilter>): ReactNode {
  const t = useTranslate()
  const options = [undefined, ...STATUS_FILTERS].map((value) => ({
    value,
    label: t(`orders.status_${value ?? 'all'}`),
  }))
  return <RadioSheet {...sheet} title={t('orders.status')} options={options} initial={status} />
}

export function DateSheet({ value, onApply, onClose }: FilterSheetProps<string>): ReactNode {
  const t = useTranslate()
  const today = dateAt(useShop().api.now())
  const [isTooLate, setIsTooLate] = useState(false)

  // The picker stops at today, but a date can also be typed.
  function submit(fields: FormData): void {
    const date = fieldText(fields, 'date')
    if (date > today || date.length > today.length) setIsTooLate(true)
    else onApply(date || undefined)
  }

  return (
    <Sheet title={t('orders.date')} onClose={onClose}>
      <Form onSubmit={submit}>
        <TextField
          name="date"
          type="date"
          label={t('orders.ordered_on')}
          max={today}
          defaultValue={value ?? today}
          error={isTooLate ? t('orders.date_too_late') : undefined}
        />
        <ButtonRow>
          <Button variant="secondary" onClick={() => onApply(undefined)}>
            {t('common.reset')}
          </Button>
          <Button type="submit">{t('common.apply')}</Button>
        </ButtonRow>
      </Form>
    </Sheet>
  )
}

export function OrderSearch({ customerId, ...props }: SearchProps & { customerId: number }): ReactNode {
  const t = useTranslate()
  const { api } = useShop()
  const hint = t('orders.search_hint')
  const texts = { label: t('orders.search'), hint, notFound: t('order.not_found'), notFoundBody: hint }
  return (
    <SearchSheet
      {...props}
      texts={texts}
      suggest={(text) => ordersQuery(api, customerId, { order_no: text })}
    >
      {({ rows }) =>
        rows.map((order) => {
          const { label, tone } = describeOrder(order, t)
          return (
            <li key={order.id}>
              <Link to={{ name: 'order', id: order.id }} className={pressableRow} onClick={props.onClose}>
                <Row title={order.orderNo} after={<Tag tone={tone}>{label}</Tag>}>
                  <span>{formatTime(order.placedAt, order.outlet.zoneLabel, t)}</span>
                </Row>
              </Link>
            </li>
          )
        })
      }
    </SearchSheet>
  )
}
