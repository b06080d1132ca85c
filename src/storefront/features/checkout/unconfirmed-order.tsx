import type { ReactNode } from 'react'
import { formatMoney } from '../../../domain/money.ts'
import { useStoreInfo, useTranslate } from '../../shop/react/context.ts'
import { describeError } from '../../shop/wording.ts'
import { Button } from '../../ui/button.tsx'
import { Notice } from '../../ui/notice.tsx'
import { type Placing, usePlacing } from './use-placing.ts'

/** For a screen that does not place orders itself. */
export function UnconfirmedOrder(): ReactNode {
  return <PlacingNotice placing={usePlacing()} />
}

/** Why an order was not placed, or that its fate is unknown and how to find out. */
export function PlacingNotice({ placing }: { placing: Placing }): ReactNode {
  const t = useTranslate()
  const { currency } = useStoreInfo()
  const { unanswered, error, busy, run } = placing
  if (busy) return null
  const reason = error ? describeError(error, t) : ''
  if (!unanswered) return reason && <Notice tone="danger">{reason}</Notice>
  const retry = (
    <Button variant="quiet" onClick={() => run(unanswered, true)}>
      {t('common.retry')}
    </Button>
  )
  return (
    <Notice tone="danger" action={retry}>
      {`${reason} ${t('checkout.unconfirmed', { total: formatMoney(unanswered.total, currency) })}`.trim()}
    </Notice>
  )
}
