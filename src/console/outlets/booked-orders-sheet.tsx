import type { ReactNode } from 'react'
import type { BookedOrders } from '../../contract/console/outlets.ts'
import { whatsappLink } from '../../domain/chat/link.ts'
import { formatPhone } from '../../domain/phone-format.ts'
import { Button, buttonClass } from '../../ui/button.tsx'
import { ActionBar, Stack } from '../../ui/page.tsx'
import { Row, RowList } from '../../ui/row.tsx'
import { Sheet } from '../../ui/sheet.tsx'
import { useTools } from '../context.ts'
import { formatDay } from '../kit/format-day.ts'

interface BookedOrdersSheetProps extends BookedOrders {
  onSave: () => void
  onClose: () => void
}

/** The orders for times at which an outlet is about to be closed. */
export function BookedOrdersSheet({ orders, onSave, onClose }: BookedOrdersSheetProps): ReactNode {
  const { t, locale } = useTools()
  return (
    <Sheet title={t('outlets.booked_title', { count: orders.length })} onClose={onClose}>
      <Stack>
        <p>{t('outlets.booked_body')}</p>
        <RowList>
          {orders.map(({ id, order_no: number, date, time, customer_name: name, customer_phone: phone }) => (
            <li key={id}>
              <Row
                title={`${number} · ${name}`}
                after={
                  phone && (
                    <a
                      className={buttonClass('quiet')}
                      href={whatsappLink(phone)}
                      target="_blank"
                      rel="noreferrer"
                      aria-label={`WhatsApp: ${name}`}
                    >
                      WhatsApp
                    </a>
                  )
                }
              >
                <span>{`${formatDay(date, locale)}, ${time}`}</span>
                {phone && <a href={`tel:${phone}`}>{formatPhone(phone)}</a>}
              </Row>
            </li>
          ))}
        </RowList>
        <ActionBar>
          <Button variant="secondary" onClick={onClose}>
            {t('common.cancel')}
          </Button>
          <Button onClick={onSave}>{t('outlets.booked_save')}</Button>
        </ActionBar>
      </Stack>
    </Sheet>
  )
}
