import type { ReactNode } from 'react'
import { amountInText } from '../../../../ui/amount-in-text.ts'
import { Button, type ButtonVariant } from '../../../../ui/button.tsx'
import { Notice } from '../../../../ui/notice.tsx'
import { amountToPay, type Order } from '../../../entities/order/order.ts'
import { describeError } from '../../../i18n/describe-error.ts'
import { useShop, useTranslate } from '../../../runtime/context.ts'
import { sayPaid } from './claim-api.ts'
import { useOrderChange } from './use-order-change.ts'

interface SayPaidProps {
  order: Order
  variant: ButtonVariant
  /** The place of the account on screen, if one is. */
  account?: number
}

/** It asks first, because the outlet is rung and the order can then be neither changed nor cancelled. */
export function SayPaid({ order, variant, account }: SayPaidProps): ReactNode {
  const t = useTranslate()
  const { api, questions } = useShop()
  const claim = useOrderChange(async () => {
    const paid = account === undefined ? undefined : order.direct?.accounts[account]
    const amount = amountInText(amountToPay(order), order.currency)
    const isSure = await questions.ask({
      title: paid ? t('direct.ask_account', { amount, ...paid }) : t('direct.ask', { amount }),
      body: t('direct.ask_body'),
      yes: t('direct.ask_yes'),
      no: t('direct.ask_no'),
    })
    return isSure ? sayPaid(api, order.id, paid && account) : null
  })
  return (
    <>
      {claim.error ? <Notice tone="danger">{describeError(claim.error, t)}</Notice> : null}
      <Button variant={variant} icon="check" busy={claim.busy} onClick={() => claim.run()}>
        {t('direct.paid')}
      </Button>
    </>
  )
}
