import { type ReactNode, useState } from 'react'
import type { Line } from '../../../domain/catalog/line.ts'
import { formatMoney } from '../../../domain/money.ts'
import { RELOAD } from '../../../ui/glyphs.ts'
import { Icon } from '../../../ui/icon.tsx'
import { Thumbnail } from '../../../ui/picture.tsx'
import { subtotalOf } from '../../entities/cart/cart.ts'
import { useCartValue } from '../../entities/cart/use-cart.ts'
import { latestActiveOrderQuery, ORDERS_KEY, ordersQuery } from '../../entities/order/order-api.ts'
import type { Order } from '../../entities/order/order.ts'
import { useOutletId, useShop, useTranslate } from '../../runtime/context.ts'
import type { Query } from '../../runtime/queries.ts'
import type { Shop } from '../../runtime/shop.ts'
import { useQuery } from '../../runtime/use-query.ts'
import { LatestOrder } from './latest-order.tsx'
import { linesToday } from './lines-today.ts'
import { useRepeat } from './owner/use-repeat.ts'
import styles from './order-again.module.css'

/** Each line costs a request to price. A longer order can still be repeated from its own screen. */
const MAX_LINES = 20

interface Offer {
  order: Order
  lines: Line[]
}

/** What the foot of the menu holds for a shopper who has ordered before. A failure shows nothing. */
export function OrderBanners({ customerId }: { customerId: number }): ReactNode {
  const shop = useShop()
  const outlet = useOutletId()
  const isCartEmpty = useCartValue((cart) => cart.lines.length === 0)
  const active = useQuery(latestActiveOrderQuery(shop.api, customerId))
  const offer = useQuery(isCartEmpty ? offerQuery(shop, customerId, outlet) : null)

  // They appear together, or the later would push the earlier from under a thumb.
  const [isSettled, setSettled] = useState(false)
  if (!isSettled && !active.loading && !offer.loading) setSettled(true)
  if (!isSettled) return null
  return (
    <>
      <LatestOrder customerId={customerId} />
      {offer.data && <OrderAgain {...offer.data} />}
    </>
  )
}

function OrderAgain({ order, lines }: Offer): ReactNode {
  const t = useTranslate()
  const repeat = useRepeat(order)
  const photo = lines.find((line) => line.photo)?.photo
  return (
    <button
      type="button"
      className={styles.again}
      part="order-again"
      aria-disabled={repeat.busy || undefined}
      onClick={() => repeat.run()}
    >
      <Thumbnail photo={photo} fallback={RELOAD} />
      <span className={styles.text}>
        <strong>{t('order.again')}</strong>{' '}
        <span translate="yes">{lines.map(({ quantity, name }) => `${quantity}× ${name}`).join(', ')}</span>
      </span>{' '}
      <strong className={styles.price}>{formatMoney(subtotalOf(lines), order.currency)}</strong>
      <Icon name="right" />
    </button>
  )
}

/** The shopper's last order at this outlet that went ahead, as far as it can be had today. */
function offerQuery(shop: Shop, customerId: number, outlet: string): Query<Offer | null> {
  return {
    key: `${ORDERS_KEY}${customerId}/again/${outlet}`,
    async load() {
      const { rows } = await ordersQuery(shop.api, customerId).load(undefined)
      const order = rows.find(
        (each) =>
          each.outlet.urlId === outlet && each.state !== 'cancelled' && each.state !== 'waiting_for_payment',
      )
      if (!order || order.lines.length > MAX_LINES) return null
      const { lines } = await linesToday(shop, order)
      return lines.length > 0 ? { order, lines } : null
    },
  }
}
