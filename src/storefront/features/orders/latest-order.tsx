import type { ReactNode } from 'react'
import { latestActiveOrderQuery } from '../../shop/api/orders.ts'
import { describeOrder } from '../../shop/order-wording.ts'
import { useShop, useTranslate } from '../../shop/react/context.ts'
import { Link } from '../../shop/react/link.tsx'
import { useFollowedOrders } from '../../shop/react/use-order.ts'
import { Icon } from '../../ui/icon.tsx'
import { bannerClass } from '../../ui/notice.tsx'
import { orderTone } from '../../ui/order-tone.ts'

/** The newest order still under way. It is an extra, so a failure shows nothing. */
export function LatestOrder({ customerId }: { customerId: number }): ReactNode {
  const t = useTranslate()
  const { api } = useShop()
  const { data: order } = useFollowedOrders(latestActiveOrderQuery(api, customerId), (latest) =>
    latest ? [latest] : [],
  )
  if (!order) return null
  return (
    <Link to={{ name: 'order', id: order.id }} className={bannerClass(orderTone(order.state))}>
      <Icon name="receipt" />
      <span>
        <strong>{describeOrder(order, t).label}</strong> · {t('order.title', order)}
      </span>
      <Icon name="right" />
    </Link>
  )
}
