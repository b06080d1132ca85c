import type { ReactNode } from 'react'
import type { Order } from '../../../entities/order/order.ts'
import { mapLink } from '../../../../domain/places/map-link.ts'
import { lacksCourier } from '../../../entities/order/order-wording.ts'
import { ChatLink } from '../../../runtime/views/chat-link.tsx'
import { useTranslate } from '../../../runtime/context.ts'
import { Button, ExternalButton } from '../../../../ui/button.tsx'
import { RELOAD } from '../../../../ui/glyphs.ts'
import { Notice } from '../../../../ui/notice.tsx'
import { ActionBar } from '../../../../ui/page.tsx'
import { useAction } from '../../../../ui/use-action.ts'
import { barAction, type BarAction } from './bar-rules.ts'
import styles from './order-cards.module.css'

interface OrderBarProps {
  order: Order
  live: boolean
  onReload: () => Promise<unknown>
  onTrack: () => void
  /** Only an order's owner has one. */
  repeat?: ReactNode
}

export function OrderBar({ order, live, onReload, onTrack, repeat }: OrderBarProps): ReactNode {
  const t = useTranslate()
  const reload = useAction(onReload)
  const controls: Record<BarAction, ReactNode> = {
    reload: (
      <Button variant="secondary" icon={RELOAD} busy={reload.busy} onClick={() => reload.run()}>
        {t('order.reload')}
      </Button>
    ),
    contact: (
      <ChatLink phone={order.outlet.whatsapp} message={t('order.chat_message', order)}>
        {t('order.contact_seller')}
      </ChatLink>
    ),
    locate: (
      <ExternalButton icon="pin" href={mapLink(order.outlet)}>
        {t('order.store_location')}
      </ExternalButton>
    ),
    track: (
      <Button icon="locate" aria-haspopup="dialog" onClick={onTrack}>
        {t('driver.live_tracking')}
      </Button>
    ),
    repeat,
  }
  const action = barAction({ ...order, group: order.courier?.group ?? null, live })
  if (!action || !controls[action]) return null
  return (
    <ActionBar>
      <div className={styles.bar}>
        {lacksCourier(order) && (
          <Notice tone="warning" icon="alert">
            {t('order.ask_about_courier')}
          </Notice>
        )}
        {controls[action]}
      </div>
    </ActionBar>
  )
}
