import type { ReactNode } from 'react'
import { rebookCourier } from '../../contract/couriers.ts'
import type { WireOrder } from '../../contract/orders.ts'
import { formatMoney, toMinor } from '../../domain/money.ts'
import { Button } from '../../storefront/ui/button.tsx'
import { Icon } from '../../storefront/ui/icon.tsx'
import { Notice } from '../../storefront/ui/notice.tsx'
import { Row } from '../../storefront/ui/row.tsx'
import { useKit } from '../../storefront/ui/theme.tsx'
import { useAction } from '../../storefront/ui/use-action.ts'
import { useTools } from '../context.ts'

interface ReceivingProps {
  order: WireOrder
  onRebooked: (order: WireOrder | undefined) => void
}

/** How and when an order reaches its shopper, and whatever about that needs staff. */
export function Receiving({ order, onRebooked }: ReceivingProps): ReactNode {
  const { t, call, describe } = useTools()
  const { alerts } = useKit()
  const rebook = useAction(async () => {
    try {
      onRebooked((await call(rebookCourier, { params: { id: order.id } })).data)
    } catch (error) {
      alerts.error(describe(error))
      onRebooked(undefined)
    }
  })
  const shipper = order.shipping_log?.shipper
  const driver = shipper?.order.driver
  const owed = order.refunds.filter(({ status }) => status === 'needs_account' || status === 'due')

  return (
    <>
      {order.remark === 'DELIVERY' ? (
        <Row
          before={<Icon name="delivery" />}
          title={
            shipper
              ? t('order.courier', {
                  courier: `${order.shipping_courier_name} ${shipper.order.courier_rate_name}`,
                })
              : t('order.own_delivery', order)
          }
        >
          <span>{[order.shipping_address, order.shipping_note].filter(Boolean).join(' · ')}</span>
          {driver && <span>{[driver.name, driver.vehicle_number].filter(Boolean).join(' · ')}</span>}
        </Row>
      ) : (
        <Row
          before={<Icon name={order.pickup_at ? 'clock' : 'store'} />}
          title={
            order.pickup_at
              ? t('order.pick_up_at', { time: pickUpTime(order.pickup_at, order) })
              : t('order.pick_up')
          }
        />
      )}
      {shipper?.status === 'inactive' && order.status_mark === 'processed' && (
        <Notice
          tone="danger"
          action={
            <Button variant="quiet" busy={rebook.busy} onClick={() => rebook.run()}>
              {t('order.rebook')}
            </Button>
          }
        >
          {t('order.no_driver')}
        </Notice>
      )}
      {owed.map(({ id, amount }) => (
        <Notice key={id} tone="warning">
          {t('order.refund_due', {
            amount: formatMoney(toMinor(amount, order.currency_id), order.currency_id),
          })}
        </Notice>
      ))}
    </>
  )
}

/** With its day and month, unless it is today at the outlet. */
function pickUpTime(at: string, { server_time: now, outlet }: WireOrder): string {
  const day = at.slice(0, 10) === now.slice(0, 10) ? '' : `, ${at.slice(8, 10)}/${at.slice(5, 7)}`
  return `${at.slice(11, 16)} ${outlet.time_zone_label}${day}`
}
