import type { ReactNode } from 'react'
import { retryRefund, type WireOwedRefund } from '../../contract/console/orders.ts'
import { markRefundSent } from '../../contract/payments.ts'
import { Button } from '../../storefront/ui/button.tsx'
import { Notice } from '../../storefront/ui/notice.tsx'
import { ButtonRow } from '../../storefront/ui/page.tsx'
import { useKit } from '../../storefront/ui/theme.tsx'
import { useTools } from '../context.ts'
import { CopyField } from '../kit/copy-field.tsx'
import styles from './order-card.module.css'
import { useMoney } from '../kit/use-money.ts'
import { OrderShopper } from './order-shopper.tsx'
import { useOrderAction } from './use-order-action.ts'

export function RefundCard({ order, refund, gateway_outcome: outcome }: WireOwedRefund): ReactNode {
  const { t, call, ask } = useTools()
  const money = useMoney()
  const { alerts } = useKit()
  const params = { id: order.id, refund_id: refund.id }
  const record = useOrderAction(
    () => call(markRefundSent, { params }),
    () => alerts.success(t('refund.recorded')),
  )
  const retry = useOrderAction(() => call(retryRefund, { params }))
  const { status, account } = refund
  const amount = money(refund.amount)
  const canSend = status === 'due' && outcome !== 'unknown'

  async function confirmSent(): Promise<void> {
    const body = t('refund.confirm_body', { amount, name: account?.account_name ?? order.customer_name })
    if (await ask({ title: t('refund.confirm'), body, yes: t('refund.confirm_yes'), no: t('cancel.keep') }))
      record.run()
  }

  return (
    <article className={styles.card} aria-label={t('refund.title', order)}>
      <div className={styles.between}>
        <h3>{order.order_no}</h3>
        <strong>{amount}</strong>
      </div>
      <OrderShopper order={order} facts={[order.store_name, order.forder_date, order.payment_mode_name]} />
      <p>{t(`refund.reason_${refund.reason}`)}</p>
      {outcome && <Notice tone="warning">{t(`refund.${outcome}`, order)}</Notice>}
      {account && status === 'due' ? (
        <CopyField
          label={t('refund.account', account)}
          hint={t('refund.account_name', account)}
          text={account.account_number}
        />
      ) : (
        status !== 'refunded' && <Notice>{t(`refund.status_${status}`)}</Notice>
      )}
      {status !== 'processing' && (
        <ButtonRow>
          {outcome === 'refused' && (
            <Button variant={canSend ? 'secondary' : 'primary'} busy={retry.busy} onClick={() => retry.run()}>
              {t('refund.retry')}
            </Button>
          )}
          <Button
            variant={canSend ? 'primary' : 'secondary'}
            busy={record.busy}
            onClick={() => void confirmSent()}
          >
            {t('refund.record')}
          </Button>
        </ButtonRow>
      )}
    </article>
  )
}
