import assert from 'node:assert/strict'
import { retryRefund } from '../../../src/contract/console/orders.ts'
import { giveRefundAccount, markRefundSent } from '../../../src/contract/payments.ts'
import type { XenditRefund } from '../support/xendit.ts'
import { callback } from '../support/xendit-charge.ts'
import { type Day, expectOutcome, hearRefund, type Trade, tradeOf, type Idle } from './day.ts'
import type { Refund } from './order-model.ts'

const ACCOUNT = { bank_name: 'BNI', account_number: '1234567890', account_name: 'Sari Dewi' }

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
  const { name, console } = day.dice.pick(day.staff)!
  const reply = await console.send(markRefundSent, await addressOf(day, trade, refund))
  if (isWithStaff(refund)) Object.assign(refund, { status: 'refunded', byHand: { name, at: day.server.now } })
  expectOutcome(day, 'refund by hand', reply, refund.byHand?.name === name ? 'ok' : 'ORDER_STATE_CONFLICT')
}

async function askAgain(day: Day, trade: Trade, refund: Refund): Promise<void> {
  const reply = await day.staff[0]!.console.send(retryRefund, await addressOf(day, trade, refund))
  const isAllowed = isWithStaff(refund) && refund.wasRefused
  if (isAllowed) Object.assign(refund, { status: 'processing', request: undefined, wasRefused: false })
  expectOutcome(day, 'retry refund', reply, isAllowed ? 'ok' : 'ORDER_STATE_CONFLICT')
}

async function giveAccount(day: Day, trade: Trade, refund: Refund): Promise<void> {
  const request = { ...(await addressOf(day, trade, refund)), body: ACCOUNT }
  const reply = await (await trade.customer.browser()).send(giveRefundAccount, request)
  if (isWithStaff(refund)) Object.assign(refund, { status: 'due', hasAccount: true })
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

export function endRefund(day: Day, request: XenditRefund, status: 'SUCCEEDED' | 'FAILED'): void {
  const body = callback(`refund.${status.toLowerCase()}`, { ...Object.assign(request, { status }) })
  day.post.push({ provider: 'xendit', body, heard: () => hearRefund(day, request) })
}

export function decideRefund(day: Day): Idle | void {
  const request = day.dice.pick(day.xendit.refunds.filter(({ status }) => status === 'PENDING'))
  if (!request) return 'idle'
  endRefund(day, request, day.dice.oneIn(3) ? 'FAILED' : 'SUCCEEDED')
}

/** Once the jobs have run, the gateway has exactly one request for each refund that goes through it. */
export async function matchRefundRequests(day: Day): Promise<void> {
  for (const request of day.xendit.refunds.filter((each) => !day.refundOf.has(each))) {
    const [paid] = (await day.server.query(
      'select payments.gateway_id from refunds join payments on payments.id = payment_id where reference = $1',
      [request.reference_id],
    )) as { gateway_id: string }[]
    const { refunds } = tradeOf(day, request.reference_id).model
    const refund = refunds.find(({ money }) => money.gatewayId === paid?.gateway_id)
    assert.ok(
      refund?.status === 'processing' && !refund.request,
      'The gateway was asked for a refund not owed',
    )
    assert.equal(request.amount, refund.money.amount)
    refund.request = request
    day.refundOf.set(request, refund)
  }
  const unsent = allRefunds(day).filter(([, { status, request }]) => status === 'processing' && !request)
  assert.equal(unsent.length, 0, 'A refund was not sent to the gateway')
}
