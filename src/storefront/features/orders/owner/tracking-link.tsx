import type { ReactNode } from 'react'
import type { Order } from '../../../entities/order/order.ts'
import { renewTrackingLink } from './owner-api.ts'
import { useShop, useTranslate } from '../../../runtime/context.ts'
import { CopyButton } from '../../../runtime/views/copy-button.tsx'
import { Button } from '../../../../ui/button.tsx'
import { SHARE } from '../../../../ui/glyphs.ts'
import { ButtonRow, Card, Muted } from '../../../../ui/page.tsx'
import { useAction } from '../../../../ui/use-action.ts'
import styles from './tracking-link.module.css'

export function TrackingLink({
  order,
  onChanged,
}: {
  order: Order
  onChanged: (order: Order) => void
}): ReactNode {
  const t = useTranslate()
  const { api, questions, alerts, report } = useShop()
  const renew = useAction(async () => {
    const agreed = await questions.ask({
      title: t('sharing.renew_title'),
      body: t('sharing.renew_body'),
      yes: t('sharing.renew'),
      no: t('common.back'),
    })
    if (!agreed) return
    try {
      onChanged(await renewTrackingLink(api, order.id))
      alerts.success(t('sharing.renewed'))
    } catch (error) {
      alerts.error(report(error))
    }
  })
  const url = order.trackingUrl
  if (!url) return null

  const share = (): void =>
    void navigator.share({ title: t('order.title', order), url }).catch((error: unknown) => {
      const wasDismissed = error instanceof DOMException && error.name === 'AbortError'
      if (!wasDismissed) alerts.error(t('sharing.failed'))
    })

  return (
    <Card title={t('sharing.title')}>
      <Muted small>{t('sharing.body')}</Muted>
      <div className={styles.link}>
        <input
          readOnly
          value={url}
          aria-label={t('sharing.title')}
          onFocus={(event) => event.target.select()}
        />
        <CopyButton text={url} label={t('sharing.copy')} />
      </div>
      <ButtonRow>
        {'share' in navigator && (
          <Button variant="secondary" icon={SHARE} onClick={share}>
            {t('sharing.share')}
          </Button>
        )}
        <Button variant="quiet" busy={renew.busy} onClick={() => renew.run()}>
          {t('sharing.renew')}
        </Button>
      </ButtonRow>
    </Card>
  )
}
