import type { ReactNode } from 'react'
import { amountInText } from '../../../../ui/amount-in-text.ts'
import { BANK } from '../../../../ui/glyphs.ts'
import { Notice } from '../../../../ui/notice.tsx'
import { Card, Muted } from '../../../../ui/page.tsx'
import { Row } from '../../../../ui/row.tsx'
import { type Tone, toneClass } from '../../../../ui/tag.tsx'
import type { Order, Refund, RefundStatus } from '../../../entities/order/order.ts'
import { formatTime } from '../../../i18n/format-time.ts'
import { useTranslate } from '../../../runtime/context.ts'
import { Badge } from './badge.tsx'
import { Steps } from './steps.tsx'

const PROGRESS: Record<RefundStatus, { lit: number; tone: Tone }> = {
  needs_account: { lit: 1, tone: 'warning' },
  due: { lit: 1, tone: 'info' },
  processing: { lit: 2, tone: 'info' },
  refunded: { lit: 3, tone: 'success' },
}

interface RefundCardProps {
  order: Order
  refund: Refund
  children?: ReactNode
}

export function RefundCard({ order, refund, children }: RefundCardProps): ReactNode {
  const t = useTranslate()
  const { status, account } = refund
  const { lit, tone } = PROGRESS[status ?? 'due']
  const note = order.creditNotes.find(({ id }) => id === refund.creditNoteId)
  return (
    <Card title={t('refund.title', { amount: amountInText(refund.amount, order.currency) })}>
      <div>
        <p aria-live="polite">{status && t(`refund.${status}`)}</p>
        {note?.items && <Muted small>{note.items}</Muted>}
        <Muted small>{note?.reason || (refund.reason && t(`refund.reason_${refund.reason}`))}</Muted>
        <Muted small>
          {t('refund.updated', { time: formatTime(refund.updatedAt, order.outlet.zoneLabel, t) })}
        </Muted>
      </div>
      <div className={toneClass(tone)}>
        <Steps
          lit={lit}
          steps={[
            { label: t('refund.step_opened'), icon: 'receipt' },
            { label: t('refund.step_sending'), icon: BANK },
            { label: t('refund.step_refunded'), icon: 'check' },
          ]}
        />
      </div>
      {refund.missedAccount && <Notice tone="warning">{t('refund.missed_account')}</Notice>}
      {account && (
        <Row before={<Badge icon={BANK} />} title={`${account.bank} ${account.number}`}>
          <span>{account.holder}</span>
        </Row>
      )}
      {children}
    </Card>
  )
}
