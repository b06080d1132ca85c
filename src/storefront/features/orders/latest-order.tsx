import type { ReactNode } from 'react'
import { latestActiveOrderQuery } from '../../entities/order/order-api.ts'
import { describeOrder } from '../../entities/order/order-wording.ts'
import { useShop, useTranslate } from '../../runtime/context.ts'
import { Link } from '../../runtime/views/link.tsx'
import { ORDER_MAX_AGE_MS, useFollowing } from '../../entities/order/use-order.ts'
import { useQuery } from '../../runtime/use-query.ts'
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
