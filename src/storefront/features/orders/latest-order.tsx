import type { ReactNode } from 'react'
import { latestActiveOrderQuery } from '../../shop/api/orders.ts'
import { describeOrder } from '../../shop/order-wording.ts'
import { useShop, useTranslate } from '../../shop/react/context.ts'
import { Link } from '../../shop/react/link.tsx'
import { ORDER_MAX_AGE_MS, useFollowing } from '../../shop/react/use-order.ts'
import { useQuery } from '../../shop/react/use-query.ts'
import { Icon } from '../../../ui/icon.tsx'
import { bannerClass } from '../../../ui/notice.tsx'

/** The newest order still under way. It is an extra, so a failure shows nothing. */
export function LatestOrder({ customerId }: { customerId: number }): ReactNode {
  const t = useTranslate()
  const { api } = useShop()
  const result = useQuery(latestActiveOrderQuery(api, customerId), { maxAge: ORDER_MAX_AGE_MS })
  const order = result.data
  useFollowing(result, order ? [order] : [])
  if (!order) return null
  const { label, tone } = describeOrder(order, t)
  return (
    <Link to={{ name: 'order', id: order.id }} className={bannerClass(tone)}>
      <Icon name="receipt" />
      <span>
        <strong>{label}</strong> · {t('order.title', order)}
      </span>
      <Icon name="right" />
    </Link>
  )
}
