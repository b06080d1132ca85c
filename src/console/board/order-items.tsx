import type { ReactNode } from 'react'
import { orderItemDetails, type WireOrderItem } from '../../contract/orders.ts'
import { Muted } from '../../storefront/ui/page.tsx'
import styles from './order-card.module.css'

export function OrderItems({ items }: { items: WireOrderItem[] }): ReactNode {
  return (
    <ul className={styles.items}>
      {items.map((item, index) => (
        <OrderItem key={index} item={item} />
      ))}
    </ul>
  )
}

function OrderItem({ item }: { item: WireOrderItem }): ReactNode {
  const details = orderItemDetails(item).join(', ')
  return (
    <li>
      <strong>{item.qty}×</strong>
      <div>
        {item.item_name}
        {details && <Muted small>{details}</Muted>}
        {item.note && <p className={styles.note}>{item.note}</p>}
      </div>
    </li>
  )
}
