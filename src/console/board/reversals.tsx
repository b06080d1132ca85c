import type { ReactNode } from 'react'
import { seeReversals } from '../../contract/console/board.ts'
import type { WireReversal } from '../../contract/shop/orders.ts'
import { Button } from '../../ui/button.tsx'
import { Notice } from '../../ui/notice.tsx'
import { useAction } from '../../ui/use-action.ts'
import { useTools } from '../context.ts'
import { useMoney } from '../kit/use-money.ts'
import { WatchBar } from './watch-bar.tsx'

interface ReversalAlarmProps {
  reversal: WireReversal & { order_id: number; order_no: string }
  onSeen: () => void
  /** Its other buttons. */
  children: ReactNode
}

/** Above every section, on every device, until somebody says that they have seen it. */
export function ReversalAlarm({ reversal, onSeen, children }: ReversalAlarmProps): ReactNode {
  const { t, call, alertFailure } = useTools()
  const describe = useDescription()
  const seeing = useAction(async () => {
    const request = { params: { id: reversal.order_id }, body: { through_id: reversal.id } }
    await call(seeReversals, request).then(onSeen, alertFailure)
  })
  return (
    <WatchBar urgent text={t('reversal.alarm', { order_no: reversal.order_no, what: describe(reversal) })}>
      <Button variant="secondary" busy={seeing.busy} onClick={() => seeing.run()}>
        {t('watch.seen')}
      </Button>
      {children}
    </WatchBar>
  )
}

/** On the order's card, for good. */
export function ReversalNotices({ reversals = [] }: { reversals?: WireReversal[] }): ReactNode {
  const describe = useDescription()
  return reversals.map((reversal) => (
    <Notice key={reversal.id} tone="danger">
      {describe(reversal)}
    </Notice>
  ))
}

function useDescription(): (reversal: WireReversal) => string {
  const { t } = useTools()
  const money = useMoney()
  return ({ description, amount }) =>
    t(amount > 0 ? 'reversal.taken' : 'reversal.taken_unknown', { description, amount: money(amount) })
}
