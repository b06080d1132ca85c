import type { ReactNode } from 'react'
import type { Order } from '../../entities/order/order.ts'
import type { Translate } from '../../i18n/texts.ts'
import { useTranslate } from '../../runtime/context.ts'
import { Button } from '../../../ui/button.tsx'
import { CARD, WALLET } from '../../../ui/glyphs.ts'
import { Icon } from '../../../ui/icon.tsx'
import { Row } from '../../../ui/row.tsx'
import { AmountDue } from './amount-due.tsx'
import { PayLink } from './pay-link.tsx'
import { QrImage } from './qr-details.tsx'
import styles from './payment-details.module.css'

/** For a payment made somewhere else: in a wallet's app, by a link or a code, on its site, or on the gateway's card page. */
export function WalletDetails({ order, hasExpired }: { order: Order; hasExpired: boolean }): ReactNode {
  const t = useTranslate()
  const { checkoutUrl, qrImage } = order.attempt ?? {}
  const mark = (
    <span className={styles.bankMark}>
      <Icon name={order.method === 'CC' ? CARD : WALLET} />
    </span>
  )
  return (
    <>
      <Row before={mark} title={order.methodName}>
        {!hasExpired && <span>{whatToDo(order, t)}</span>}
      </Row>
      <AmountDue order={order} />
      {checkoutUrl && (hasExpired ? <Button disabled>{t('pay.now')}</Button> : <PayLink url={checkoutUrl} />)}
      {!checkoutUrl && qrImage && !hasExpired && (
        <div className={styles.centred}>
          <QrImage key={qrImage} image={qrImage} />
        </div>
      )}
    </>
  )
}

function whatToDo({ method, methodName, attempt }: Order, t: Translate): string {
  if (attempt?.checkoutUrl) return t(method === 'CC' ? 'pay.on_card_page' : 'pay.on_site', { methodName })
  if (attempt?.qrImage) return t('pay.scan', { methodName })
  return t(method === 'OVO' ? 'pay.in_app' : 'pay.awaited', { methodName })
}
