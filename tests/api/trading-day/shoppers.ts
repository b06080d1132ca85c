import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { placeOrder } from '../../../src/contract/shop/checkout.ts'
import { cancelOrder, type WireOrder } from '../../../src/contract/shop/orders.ts'
import { changePayment, checkPayment } from '../../../src/contract/shop/payments.ts'
import { outcomeOf } from '../support/client.ts'
import { by } from '../support/payments.ts'
import {
  chargesOf,
  type Day,
  expectOutcome,
  hearAnswers,
  hearNewestCharge,
  pickTrade,
  type Idle,
} from './day.ts'
import { agreeTerms } from './deposits.ts'
import { type Customer, type Dish, LOYALTY, TAX_PERCENT, VOUCHER } from './opening.ts'
import { type Deal, type DirectMethod, type Method, OrderModel } from './order-model.ts'
import type { Bin } from './shelf-model.ts'

const COURIER_FEE = 20_000

type Cart = { dish: Dish; qty: number }[]
type Wishes = Pick<Deal, 'receiving' | 'voucher'> & { usesPoints: boolean }

const wayToPay = (method: Method) => by(method, method === 'BT' ? { bank_code: 'BNI' } : {})

function onlineMethod({ dice, gateway }: Day, { total, payLater = 0 }: Deal): Method {
  const { wallets, cardMinimum } = gateway.traits
  return dice.pick([
    'OQ',
    'OQ',
    'BT',
    ...wallets,
    ...(total - payLater >= cardMinimum ? ['CC'] : []),
  ] as Method[])!
}

export function price(buyer: Customer, cart: Cart, { receiving, voucher, usesPoints }: Wishes): Deal {
  const amounts = cart.map(({ dish, qty }) => dish.price * qty)
  const subtotal = amounts.reduce((sum, amount) => sum + amount)
  const owed = subtotal - (voucher ? VOUCHER.amount : 0)
  const pointsSpent = usesPoints ? Math.min(buyer.points, owed / LOYALTY.pointValue) : 0
  const net = owed - pointsSpent * LOYALTY.pointValue
  const earned = amounts.map((amount) => Math.floor((amount * net) / (subtotal * LOYALTY.spendPerPoint)))
  const needs = new Map<Bin, number>()
  for (const { dish, qty } of cart)
    for (const [bin, units] of dish.parts) needs.set(bin, (needs.get(bin) ?? 0) + units * qty)
  const tax = (net * TAX_PERCENT) / 100
  const shipping = receiving === 'courier' ? COURIER_FEE : 0
  const pointsToEarn = buyer.isMember ? earned.reduce((sum, points) => sum + points) : 0
  const lines = cart.map(({ dish, qty }) => ({ price: dish.price, parts: dish.parts, qty }))
  return {
    lines,
    buyer,
    needs,
    receiving,
    voucher,
    pointsSpent,
    pointsToEarn,
    tax,
    shipping,
    total: net + tax + shipping,
  }
}

/** Every reason to refuse it. Which of several the shopper is told does not matter. */
function faultsIn({ trades }: Day, { buyer, needs, voucher }: Deal): string[] {
  const standing = trades.map(({ model }) => model).filter(({ state }) => state !== 'cancelled')
  const unpaid = standing.filter(({ deal, isPaidEnough }) => deal.buyer === buyer && !isPaidEnough)
  const uses = standing.filter(({ deal }) => voucher && deal.voucher === voucher)
  const ownUses = uses.filter(({ deal }) => deal.buyer === buyer)
  return [
    unpaid.length >= 10 && 'TOO_MANY_OPEN_ORDERS',
    [...needs].some(([bin, units]) => units > bin.left) && 'STOCK_NOT_ENOUGH',
    (uses.length >= VOUCHER.usageLimit || ownUses.length >= VOUCHER.perCustomerLimit) &&
      'DISCOUNT_VOUCHER_INVALID',
  ].filter((fault) => fault !== false)
}

/** The totals, and what is left of them, that staff may be looking for in the bank. */
export function awaitedAmounts({ trades }: Day): number[] {
  return trades
    .map(({ model }) => model)
    .filter(({ state, isClaimed }) => state === 'waiting_for_payment' || isClaimed)
    .filter(({ method, unique }) => method === 'MT' || unique > 0)
    .flatMap(({ firstPayment, partPaid }) => [firstPayment, firstPayment - partPaid])
}

export async function order(
  day: Day,
  direct?: DirectMethod,
  pickupAt?: string,
  faultsOfTime?: (deal: Deal) => string[],
  customers = day.customers,
): Promise<void> {
  const { dice, gateway } = day
  const customer = dice.pick(customers)!
  const dishes = new Set([dice.pick(day.menu)!, dice.pick(day.menu)!])
  const cart = [...dishes].map((dish) => ({ dish, qty: dice.oneIn(4) ? 2 : 1 }))
  const receiving = dice.pick(['pick_up', 'pick_up', 'pick_up', 'store', 'courier', 'courier'] as const)!
  const voucher = customer.isMember && dice.oneIn(2) ? dice.pick(day.vouchers) : undefined
  const usesPoints = customer.isMember && dice.oneIn(2)
  const deal = price(customer, cart, { receiving, voucher, usesPoints })
  agreeTerms(day, deal)
  const method = direct ?? (receiving === 'pick_up' && dice.oneIn(2) ? 'CD' : onlineMethod(day, deal))
  const unique = method === 'MT' && deal.total > 0 ? dice.between(1, 2) : 0
  const isTaken = unique > 0 && awaitedAmounts(day).includes(deal.total - (deal.payLater ?? 0) + unique)
  const isStale = dice.oneIn(12)
  const request = {
    query: { url_id: 'kemang' },
    headers: { 'idempotency-key': randomUUID() },
    body: {
      items: cart.map(({ dish, qty }) => ({ ...dish.line, qty })),
      remark: receiving === 'pick_up' ? ('SELF PICK-UP' as const) : ('DELIVERY' as const),
      shipping_address_id: customer.addressId,
      shipping_rate_id: receiving === 'courier' ? 'gojek:instant' : null,
      pickup_at: pickupAt,
      discount_voucher_code: voucher,
      use_points: usesPoints ? (1 as const) : (0 as const),
      payment: { ...wayToPay(method), unique_amount: unique },
      pay_later: deal.payLater,
      total: deal.total + unique + (isStale ? 1000 : 0),
    },
  }

  const browser = await customer.browser()
  const chargeCount = gateway.charges.length
  const taps = Array.from({ length: dice.oneIn(8) ? 2 : 1 })
  gateway.outage = dice.oneIn(10) ? 'lost reply' : null
  const replies = await Promise.all(taps.map(() => browser.send(placeOrder, request)))
  if (gateway.outage) for (const charge of gateway.charges.slice(chargeCount)) day.orphans.add(charge)
  gateway.outage = null

  const faults = [...faultsIn(day, deal), ...(isStale || isTaken ? ['TOTAL_CHANGED'] : [])]
  if (faultsOfTime) faults.push(...faultsOfTime(deal))
  if (method === 'CD' && deal.payLater !== undefined) faults.push('PAYMENT_NOT_AVAILABLE')
  for (const each of replies)
    expectOutcome(day, 'order', each, faults.find((fault) => fault === outcomeOf(each)) ?? faults[0] ?? 'ok')
  if (faults.length > 0) return
  const model = new OrderModel(deal, method, day.server.now)
  model.setUnique(unique)
  const trade = { order: replies[0]!.json<{ data: WireOrder }>().data, model, customer, request }
  day.trades.push(trade)
  assert.equal(
    chargesOf(day, trade).length,
    model.method === 'CD' || direct ? 0 : 1,
    'Charges made for the order',
  )
  if (taps.length > 1) day.seen.add('order sent twice at once')
  if (voucher) day.seen.add('voucher used')
  if (deal.pointsSpent > 0) day.seen.add('points spent')
}

export async function resend(day: Day): Promise<Idle | void> {
  const trade = day.dice.pick(day.trades)
  if (!trade?.request) return 'idle'
  const { data } = await (await trade.customer.browser()).call(placeOrder, trade.request)
  assert.equal(data.id, trade.order.id)
  day.seen.add('order sent again')
}

export async function withdraw(day: Day): Promise<Idle | void> {
  const trade = pickTrade(day, ({ state }) => state.startsWith('waiting'))
  if (!trade) return 'idle'
  const reply = await (await trade.customer.browser()).send(cancelOrder, { params: { id: trade.order.id } })
  expectOutcome(day, 'withdraw', reply, trade.model.withdraw(day.server.now))
}

export async function payAnotherWay(day: Day): Promise<Idle | void> {
  const trade = pickTrade(day, ({ state }) => state === 'waiting_for_payment')
  if (!trade || chargesOf(day, trade).length > 5) return 'idle'
  const { model, customer } = trade
  const method =
    model.deal.receiving === 'pick_up' && day.dice.oneIn(2) ? 'CD' : onlineMethod(day, model.deal)
  const request = { params: { id: trade.order.id }, body: { payment: wayToPay(method) } }
  const reply = await (await customer.browser()).send(changePayment, request)
  hearAnswers(day)
  expectOutcome(day, 'change payment', reply, model.changeTo(method, day.server.now))
}

export async function sayPaid(day: Day): Promise<Idle | void> {
  const trade = pickTrade(day, ({ state }) => state === 'waiting_for_payment')
  if (!trade) return 'idle'
  const reply = await (await trade.customer.browser()).send(checkPayment, { params: { id: trade.order.id } })
  if (trade.model.state === 'waiting_for_payment') hearNewestCharge(day, trade)
  expectOutcome(day, 'check payment', reply, 'ok')
}
