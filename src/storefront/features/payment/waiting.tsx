import { type ReactNode, useState } from 'react'
import type { Order } from '../../entities/order/order.ts'
import { paysDirect } from '../../entities/order/result-route.ts'
import { useTranslate } from '../../runtime/context.ts'
import { ActionBar, ButtonRow, Card, Centered, Muted } from '../../../ui/page.tsx'
import { usePolling } from '../../../ui/use-polling.ts'
import { Deadline } from './deadline.tsx'
import { DirectWaiting } from './direct/direct-panel.tsx'
import { ChangePayment, CheckPayment, SandboxNotice } from './payment-actions.tsx'
import { QrDetails, QrGuide } from './qr-details.tsx'
import { DetailLink, OnwardLinks, type ResultProps, Ticket } from './result-parts.tsx'
import { TransferDetails, TransferGuides } from './transfer-details.tsx'
import { WalletDetails } from './wallet-details.tsx'

const POLL_MS = 5000
const MAX_POLLS = 10

export function TransferWaiting({ order }: ResultProps): ReactNode {
  if (paysDirect(order)) return <DirectWaiting order={order} />
  return (
    <>
      <Terms order={order}>
        <TransferDetails order={order} hasExpired={false} />
      </Terms>
      <TransferGuides order={order} />
      <Actions order={order} />
    </>
  )
}

export function QrWaiting({ order }: ResultProps): ReactNode {
  if (paysDirect(order)) return <DirectWaiting order={order} />
  return (
    <>
      <Terms order={order}>
        <QrDetails order={order} hasExpired={false} />
      </Terms>
      <QrGuide order={order} open />
      <Actions order={order} />
    </>
  )
}

export function WalletWaiting({ order, reload }: ResultProps): ReactNode {
  const t = useTranslate()
  const [polls, setPolls] = useState(0)
  const isPolling = polls < MAX_POLLS
  usePolling(() => {
    setPolls((count) => count + 1)
    reload()
  }, isPolling && POLL_MS)
  return (
    <>
      <Terms order={order}>
        <WalletDetails order={order} hasExpired={false} />
      </Terms>
      <Centered aria-live="polite">
        <Muted small>{t(isPolling ? 'pay.watching' : 'pay.still_waiting')}</Muted>
      </Centered>
      <ChangePayment order={order} variant="quiet">
        {t('pay.other_method')}
      </ChangePayment>
      <OnwardLinks order={order} />
      <ActionBar>
        <DetailLink order={order} variant="secondary" />
        {!isPolling && (
          <CheckPayment order={order} variant="primary">
            {t('pay.refresh')}
          </CheckPayment>
        )}
      </ActionBar>
    </>
  )
}

function Terms({ order, children }: { order: Order; children: ReactNode }): ReactNode {
  return (
    <>
      <Ticket order={order} small />
      <Card>
        <Deadline order={order} />
        {children}
      </Card>
      <SandboxNotice order={order} />
    </>
  )
}

function Actions({ order }: { order: Order }): ReactNode {
  const t = useTranslate()
  return (
    <>
      <ButtonRow>
        <DetailLink order={order} variant="secondary" />
        <ChangePayment order={order} variant="quiet">
          {t('pay.other_method')}
        </ChangePayment>
      </ButtonRow>
      <ActionBar>
        <CheckPayment order={order} variant="primary">
          {t('pay.check')}
        </CheckPayment>
      </ActionBar>
    </>
  )
}
