import { type ReactNode, useState } from 'react'
import { amountToPay, type Order } from '../../entities/order/order.ts'
import { useTranslate } from '../../runtime/context.ts'
import { amountInText } from '../../../ui/amount-in-text.ts'
import { Button } from '../../../ui/button.tsx'
import { classes } from '../../../ui/classes.ts'
import { DOWNLOAD, QR } from '../../../ui/glyphs.ts'
import { Icon } from '../../../ui/icon.tsx'
import { Card, Muted } from '../../../ui/page.tsx'
import { AmountDue } from './amount-due.tsx'
import { Guide } from './guide.tsx'
import { SaveQr } from './save-qr.tsx'
import styles from './payment-details.module.css'

const STEPS = ['save', 'open', 'scan', 'pick', 'check', 'confirm'] as const

export function QrDetails({ order, hasExpired }: { order: Order; hasExpired: boolean }): ReactNode {
  const t = useTranslate()
  // An expired code is not drawn at all, so that nobody can scan it.
  const image = hasExpired ? null : order.attempt?.qrImage
  return (
    <div className={styles.centred}>
      <AmountDue order={order} />
      {image ? (
        <>
          <QrImage key={image} image={image} />
          <SaveQr image={image} />
        </>
      ) : (
        <>
          <div className={classes(styles.qr, styles.blank)}>
            <Icon name={QR} />
            <Muted small>{t('qris.expired')}</Muted>
          </div>
          <Button variant="secondary" icon={DOWNLOAD} disabled>
            {t('qris.download')}
          </Button>
        </>
      )}
    </div>
  )
}

export function QrImage({ image }: { image: string }): ReactNode {
  const t = useTranslate()
  const [hasFailed, setHasFailed] = useState(false)
  return hasFailed ? (
    <div className={classes(styles.qr, styles.blank)}>
      <Icon name="image" />
      <p role="alert">{t('qris.not_loaded')}</p>
      <Button variant="quiet" onClick={() => setHasFailed(false)}>
        {t('common.retry')}
      </Button>
    </div>
  ) : (
    <img className={styles.qr} src={image} alt={t('qris.image')} onError={() => setHasFailed(true)} />
  )
}

export function QrGuide({ order, open }: { order: Order; open?: boolean }): ReactNode {
  const t = useTranslate()
  const total = amountInText(amountToPay(order), order.currency)
  const steps = STEPS.map((step) => t(`qris.step_${step}`, { total }))
  return (
    <Card>
      <Guide title={t('qris.how')} steps={steps} open={open} />
    </Card>
  )
}
