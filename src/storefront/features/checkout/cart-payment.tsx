import { type ComponentType, type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import { hasTag } from '../../../contract/api-error.ts'
import { lineKey } from '../../../domain/catalog/line.ts'
import { draftOrder } from '../../entities/checkout/order-draft.ts'
import type { Payment } from '../../entities/order/payment-methods.ts'
import type { CartContents } from '../../entities/cart/cart.ts'
import type { Choices } from '../../entities/checkout/checkout-choices.ts'
import { CART, nextOpening } from '../../entities/checkout/checkout-plan.ts'
import { ClosedNotice } from '../../entities/outlet/closed-notice.tsx'
import { useApi, useShop, useTranslate } from '../../runtime/context.ts'
import { Link } from '../../runtime/views/link.tsx'
import { QuoteSummary } from '../../entities/checkout/quote-summary.tsx'
import { type Checkout, type CheckoutProps, useCheckout } from '../../entities/checkout/use-checkout.ts'
import { buttonLook } from '../../../ui/button.tsx'
import { Notice } from '../../../ui/notice.tsx'
import { Columns, Stack } from '../../../ui/page.tsx'
import { GoodsCard } from './goods-card.tsx'
import { MethodCard } from './method-card.tsx'
import { PayBar } from './pay-bar.tsx'
import { findChanges, type PriceChange } from './price-changes.ts'
import { PriceNotice } from './price-notice.tsx'
import { PlacingNotice } from './unconfirmed-order.tsx'
import { useMethod } from './use-method.ts'
import { type Placing, usePlacing } from './use-placing.ts'
import { useRevealOn } from './use-reveal.ts'
import { useUniqueAmount } from './use-unique-amount.ts'
import { WhatsappChoice } from './whatsapp-choice.tsx'

interface CartPaymentProps {
  contents: CartContents
  outletId: string
  Shipping: ComponentType<CheckoutProps>
}

export function CartPayment({ contents, outletId, Shipping }: CartPaymentProps): ReactNode {
  const t = useTranslate()
  const api = useApi()
  const checkout = useCheckout(contents, outletId)
  const { request, quote, outlet, choices, choose } = checkout
  const placing = usePlacing(checkout)
  const marker = useRevealOn(placing.error)
  const total = quote.shown?.totals.total
  const method = useMethod(outletId, request.way ?? 'pick_up', total, choices.payment)
  const uniqueAmount = useUniqueAmount(method, placing.unanswered?.body.payment.unique_amount, placing.error)
  const { track } = useShop()
  const trackShipping = useEffectEvent(() => track('shipping', request))
  useEffect(() => {
    if (request.way) trackShipping()
  }, [request.way])

  // The figures that the shopper last acted on. Whatever moves after that, and not by their hand, is spelt out.
  const [seen, setSeen] = useState(quote.shown)
  const [isAgreed, setAgreed] = useState(false)
  if (!seen && quote.data) setSeen(quote.data)
  const comparison = seen && quote.data && { lines: request.lines, seen, now: quote.data, isAgreed }
  const changes = comparison ? findChanges(comparison, t) : []

  function chooseShipping(choice: Partial<Choices>): void {
    if ('insured' in choice) setSeen(undefined)
    choose(choice)
  }

  function pay(payment: Payment): void {
    if (!quote.data) return
    setSeen(quote.data)
    setAgreed(true)
    if (choices.voucherNotice) choose({ voucherNotice: null })
    track('payment', request, payment)
    const whenClosed =
      outlet !== undefined && choices.waitsFor !== null && choices.waitsFor === nextOpening(outlet)
    placing.run(
      draftOrder(api, request, {
        notes: contents.notes,
        quote: quote.data,
        payment: { ...payment, uniqueAmount },
        whenClosed,
        whatsappTracking: quote.data.hasWhatsappTracking && choices.whatsappTracking,
      }),
    )
  }

  return (
    <>
      <span ref={marker} hidden />
      <Setbacks checkout={checkout} placing={placing} changes={changes} />
      <Columns>
        <Stack>
          {outlet && <ClosedNotice outlet={outlet} />}
          <Shipping checkout={{ ...checkout, choose: chooseShipping }} />
          {request.way && request.lines.length > 0 && !quote.error && (
            <MethodCard method={method} onChoose={(payment) => choose({ payment })} />
          )}
          <WhatsappChoice checkout={checkout} />
          {request.lines.length > 0 && (
            <GoodsCard lines={request.lines} quote={quote.shown} notes={contents.notes} />
          )}
        </Stack>
        <Stack>
          <QuoteSummary checkout={checkout} uniqueAmount={uniqueAmount} />
          <PayBar
            label={t('checkout.place')}
            method={method}
            total={total && total + uniqueAmount}
            isReady={request.way !== null && quote.data !== undefined}
            busy={placing.busy}
            onPay={pay}
          />
        </Stack>
      </Columns>
    </>
  )
}

function Setbacks(props: { checkout: Checkout; placing: Placing; changes: PriceChange[] }): ReactNode {
  const { checkout, placing, changes } = props
  const t = useTranslate()
  const { request, faults, choices } = checkout
  const lineFaults = request.lines.flatMap((line) => {
    const fault = faults.get(lineKey(line))
    return !fault ? [] : fault.includes(line.name) ? fault : `${line.name}: ${fault}`
  })
  const toMend = request.lines.length === 0 ? [t('cart.none_checked')] : lineFaults
  const toCart = (
    <Link to={CART} {...buttonLook('quiet')}>
      {t('checkout.edit_cart')}
    </Link>
  )
  // A lost order may itself have taken the stock, and then what matters is to find it.
  if (toMend.length > 0 && !placing.unanswered) {
    return (
      <Notice tone="danger" action={toCart}>
        {toMend.join('\n')}
      </Notice>
    )
  }
  const isSpeltOut = changes.length > 0 && hasTag(placing.error, 'TOTAL_CHANGED')
  return (
    <>
      {!isSpeltOut && <PlacingNotice checkout={checkout} placing={placing} />}
      {choices.voucherNotice && <Notice tone="danger">{choices.voucherNotice}</Notice>}
      {changes.length > 0 && <PriceNotice changes={changes} />}
    </>
  )
}
