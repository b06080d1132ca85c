import assert from 'node:assert/strict'
import { retryRefund } from '../../../src/contract/console/orders.ts'
import { giveRefundAccount, markRefundSent } from '../../../src/contract/shop/payments.ts'
import type { StandInRefund } from '../support/gateway-stand-in.ts'
import {
  allRequests,
  type Day,
  expectOutcome,
  gatewayOf,
  hearRefund,
  type Trade,
  tradeOf,
  type Idle,
} from './day.ts'
import type { Refund } from './order-model.ts'
import { letterAbout } from './providers.ts'

const accountWith = (number: string) => ({
  bank_name: 'BNI',
  account_number: number,
  account_name: 'Sari Dewi',
})

export const isWithStaff = ({ status }: Refund): boolean => status === 'needs_account' || status === 'due'

export const allRefunds = (day: Day): [Trade, Refund][] =>
  day.trades.flatMap((trade) => trade.model.refunds.map((refund): [Trade, Refund] => [trade, refund]))

async function addressOf(day: Day, { order, model }: Trade, refund: Refund) {
  const rows = await day.server.query('select id from refunds where order_id = $1 order by id', [order.id])
  return {
    params: { id: order.id, refund_id: (rows as { id: number }[])[model.refunds.indexOf(refund)]!.id },
  }
}

export async function sendByHand(day: Day, trade: Trade, refund: Refund): Promise<void> {
  const { console } = day.dice.pick(day.staff)!
  // They may have paid an account that the shopper has since replaced.
  const account = day.dice.pick(refund.accounts)
  const body = { account: account ? accountWith(account) : null }
  const reply = await console.send(markRefundSent, { ...(await addressOf(day, trade, refund)), body })
  expectOutcome(day, 'refund by hand', reply, isWithStaff(refund) ? 'ok' : 'ORDER_STATE_CONFLICT')
  if (isWithStaff(refund))
    Object.assign(refund, { status: 'refunded', account, byHand: { at: day.server.now } })
}

async function askAgain(day: Day, trade: Trade, refund: Refund): Promise<void> {
  const reply = await day.staff[0]!.console.send(retryRefund, await addressOf(day, trade, refund))
  const isAllowed = isWithStaff(refund) && refund.wasRefused
  if (isAllowed) Object.assign(refund, { status: 'processing', request: undefined, wasRefused: false })
  expectOutcome(day, 'retry refund', reply, isAllowed ? 'ok' : 'ORDER_STATE_CONFLICT')
}

async function giveAccount(day: Day, trade: Trade, refund: Refund): Promise<void> {
  const account = day.dice.pick(['1111111', '2222222', '3333333'])!
  const request = { ...(await addressOf(day, trade, refund)), body: accountWith(account) }
  const reply = await (await trade.customer.browser()).send(giveRefundAccount, request)
  if (isWithStaff(refund))
    Object.assign(refund, { status: 'due', account, accounts: [...refund.accounts, account] })
  expectOutcome(day, 'refund account', reply, isWithStaff(refund) ? 'ok' : 'ORDER_STATE_CONFLICT')
}

export async function pursueRefund(day: Day): Promise<Idle | void> {
  const { dice } = day
  const [trade, refund] =
    dice.pick(allRefunds(day).filter(([, each]) => isWithStaff(each) || dice.oneIn(8))) ?? []
  if (!trade || !refund) return 'idle'
  const act = refund.wasRefused && dice.oneIn(2) ? askAgain : dice.pick([sendByHand, giveAccount, askAgain])!
  await act(day, trade, refund)
}

export function endRefund(day: Day, request: StandInRefund, status: 'SUCCEEDED' | 'FAILED'): void {
  const body = gatewayOf(day, request).endRefund(request, status)
  day.post.push(letterAbout(day, request, body, () => hearRefund(day, request)))
}

export function decideRefund(day: Day): Idle | void {
  const request = day.dice.pick(allRequests(day).filter(({ status }) => status === 'PENDING'))
  if (!request) return 'idle'
  const fails = gatewayOf(day, request).traits.failsRefunds && day.dice.oneIn(3)
  endRefund(day, request, fails ? 'FAILED' : 'SUCCEEDED')
}

/** Once the jobs have run, the gateway has exactly one request for each refund that goes through it, or is waiting its turn. */
export async function matchRefundRequests(day: Day): Promise<void> {
  for (const request of allRequests(day).filter((each) => !day.refundOf.has(each))) {
    const { order, model } = tradeOf(day, request.reference_id)
    const rows = await day.server.query<{ reference: string }>(
      'select reference from refunds where order_id = $1 order by id',
      [order.id],
    )
    const refund = model.refunds[rows.findIndex(({ reference }) => reference === request.reference_id)]
    assert.ok(
      refund?.status === 'processing' && !refund.request,
      'The gateway was asked for a refund not owed',
    )
    assert.deepEqual([request.payment_id, request.amount], [refund.money.gatewayId, refund.amount])
    refund.request = request
    day.refundOf.set(request, refund)
  }
  // The gateway takes one refund of a payment at a time.
  const mayWait = (refund: Refund) =>
    [...day.refundOf.values()].some((other) => other !== refund && other.money === refund.money)
  const unsent = allRefunds(day).filter(
    ([, refund]) => refund.status === 'processing' && !refund.request && !mayWait(refund),
  )
  assert.equal(unsent.length, 0, 'A refund was not sent to the gateway')
}
