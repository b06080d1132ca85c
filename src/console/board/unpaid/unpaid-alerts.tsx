import type { ReactNode } from 'react'
import { getUnpaidAlerts } from '../../../contract/console/unpaid-orders.ts'
import { buttonClass } from '../../../ui/button.tsx'
import { useLiveRemote } from '../use-live-remote.ts'
import { useTools } from '../../context.ts'
import { ActionNotice } from '../../kit/action-notice.tsx'

/** Above the board. Orders that await an online payment hold stock without ever showing on it. */
export function UnpaidAlerts(): ReactNode {
  const { t, call } = useTools()
  const { data: alerts = [] } = useLiveRemote(async () => (await call(getUnpaidAlerts, {})).data)
  return alerts.map(({ url_id: urlId, name, suspects }) => (
    <ActionNotice
      key={urlId}
      tone="warning"
      action={
        <a className={buttonClass('quiet')} href={`#/orders/unpaid/${urlId}`}>
          {t('unpaid.review')}
        </a>
      }
    >
      {suspects > 0 ? t('unpaid.alert', { name, count: suspects }) : t('unpaid.alert_blocking', { name })}
    </ActionNotice>
  ))
}
