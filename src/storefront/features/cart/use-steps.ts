import { useEffect, useEffectEvent, useLayoutEffect, useState } from 'react'
import { TRAITS } from '../../../domain/fulfilment/traits.ts'
import { isOpen } from '../../../domain/time/hours.ts'
import type { Question } from '../../../ui/questions.ts'
import { snapshotOf } from '../../entities/cart/cart.ts'
import { CART, CART_THEN_PAYMENT, nextOpening } from '../../entities/checkout/checkout-plan.ts'
import type { Checkout } from '../../entities/checkout/use-checkout.ts'
import { takesOrders } from '../../entities/outlet/closed-notice.tsx'
import type { Outlet } from '../../entities/outlet/outlet-api.ts'
import { describeNextChange } from '../../entities/outlet/outlet-wording.ts'
import type { Translate } from '../../i18n/texts.ts'
import { type ScreenProps, useShop, useStoreInfo, useTranslate } from '../../runtime/context.ts'

type SheetName = 'address' | 'shipping'

type State =
  /** The shopper is looking at the cart. */
  | { name: 'editing' }
  /** They have asked to pay, and `nextStep` says what comes first. */
  | { name: 'heading' }
  /** A sheet is open. A choice in it leads back to the state that opened it. */
  | { name: 'choosing'; sheet: SheetName; from: 'editing' | 'heading' }

/** While heading to payment: give up, wait for the server, ask about a closed outlet, open a sheet, or go. */
type Step = 'stop' | 'wait' | 'ask' | SheetName | 'pay'

const behindSheet = (state: State): 'editing' | 'heading' =>
  state.name === 'choosing' ? state.from : state.name

export interface Steps {
  sheet: SheetName | null
  open: (sheet: SheetName) => void
  /** After a choice: on to whatever is still missing, or to payment if the shopper was heading there. */
  carryOn: () => void
  close: () => void
  headToPayment: () => void
  isHeading: boolean
  /** Heading to payment, with nothing to ask until the server has answered. */
  isWaiting: boolean
}

/** The way from the cart to payment, which asks for each missing thing in turn. */
export function useSteps(checkout: Checkout, { route, menu }: ScreenProps): Steps {
  const t = useTranslate()
  const { router, questions, alerts, emit, track } = useShop()
  const { currency } = useStoreInfo()
  const { request, address, outlet, quote, choices, isSettled, isPickUpOnly } = checkout
  const [state, setState] = useState<State>({ name: 'editing' })
  const stop = (): void => setState({ name: 'editing' })
  const open = (sheet: SheetName): void =>
    setState((now) => ({ name: 'choosing', sheet, from: behindSheet(now) }))
  // Counted, because the host may cancel the move and the shopper may then try again.
  const [departures, setDepartures] = useState(0)

  const opening = outlet && nextOpening(outlet)
  const isClosed = outlet !== undefined && !isOpen(outlet.status)
  const mustAsk = isClosed && !(takesOrders(outlet) && choices.waitsFor === opening)
  const hasLines = request.lines.length > 0

  function nextStep(): Step {
    if (quote.error) return quote.loading ? 'wait' : 'stop'
    if (!hasLines) return 'stop'
    if (mustAsk) return 'ask'
    if (request.customerId === null) return 'pay'
    if (request.way && !TRAITS[request.way].needsAddress) return 'pay'
    // A delivery is checked before the shopper leaves the screen on which it can be changed.
    if (request.way) return quote.data ? 'pay' : 'wait'
    if (!isSettled || !quote.shown || isPickUpOnly) return 'wait'
    return address ? 'shipping' : 'address'
  }
  const step = state.name === 'heading' ? nextStep() : null
  if (step === 'stop' || step === 'pay') stop()
  if (step === 'pay') setDepartures(departures + 1)
  if (step === 'address' || step === 'shipping') open(step)

  function takeAnswer(isAgreed: boolean): void {
    if (isAgreed && outlet && takesOrders(outlet)) return checkout.choose({ waitsFor: opening })
    stop()
    if (isAgreed) router.navigate(menu)
  }

  function pay(): void {
    // The guard asks a visitor who they are, and then brings them back here.
    if (request.customerId === null) return router.navigate(CART_THEN_PAYMENT)
    track('checkout', request)
    emit('store-checkout', snapshotOf({ ...checkout.contents, lines: request.lines }, currency))
    router.navigate({ name: 'payment_method' })
  }

  const ask = useEffectEvent(() => outlet && questions.ask(closedQuestion(outlet, t)).then(takeAnswer))
  useEffect(() => {
    if (step === 'ask') void ask()
  }, [step])
  const depart = useEffectEvent(pay)
  useEffect(() => {
    if (departures > 0) depart()
  }, [departures])

  // Back from signing in or adding an address. `next` then leaves the URL, so that Back from payment stays here.
  const isResuming = route.query?.next === CART_THEN_PAYMENT.query?.next
  const [hasResumed, setResumed] = useState(false)
  if (isResuming !== hasResumed) {
    setResumed(isResuming)
    if (isResuming) setState({ name: 'heading' })
  }
  useLayoutEffect(() => {
    if (isResuming) router.navigate(CART, { replace: true })
  }, [isResuming, router])

  const opened = state.name === 'choosing' ? state.sheet : null
  return {
    sheet: opened === 'shipping' && !address && !isPickUpOnly ? 'address' : opened,
    open: (sheet) => (hasLines ? open(sheet) : alerts.error(t('cart.none_checked'))),
    carryOn: () => setState((now) => ({ name: behindSheet(now) })),
    close: stop,
    headToPayment() {
      if (quote.error) quote.reload()
      setState({ name: 'heading' })
    },
    isHeading: behindSheet(state) === 'heading',
    isWaiting: step === 'wait',
  }
}

function closedQuestion(outlet: Outlet, t: Translate): Question {
  const canOrder = takesOrders(outlet)
  return {
    title: t('closed.title'),
    body: t(canOrder ? 'outlet.closed_but_ordering' : 'outlet.closed_now', {
      next: describeNextChange(outlet, t),
    }),
    yes: t(canOrder ? 'closed.continue' : 'closed.keep_shopping'),
    no: t(canOrder ? 'common.cancel' : 'common.back'),
  }
}
