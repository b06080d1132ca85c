import assert from 'node:assert/strict'
import { BITESHIP_KEYS } from '../support/biteship.ts'
import { XENDIT_KEYS } from '../support/xendit.ts'
import type { XenditCharge } from '../support/xendit-charge.ts'
import { type Day, hearPayment, hearTrip, type Letter, type Idle } from './day.ts'

const HEADERS = {
  xendit: { 'x-callback-token': XENDIT_KEYS.callback_token },
  biteship: { 'x-webhook-secret': BITESHIP_KEYS.webhook_secret },
}
const NEXT_STATUS: Record<string, string> = {
  confirmed: 'allocated',
  allocated: 'picked',
  picked: 'delivered',
}

export async function deliver(day: Day, { provider, body, heard }: Letter, copies = 1): Promise<void> {
  const url = `/hooks/${provider}/${day.shop.store.urlId}`
  const send = () => day.server.app.inject({ method: 'POST', url, headers: HEADERS[provider], body })
  for (const reply of await Promise.all(Array.from({ length: copies }, send)))
    assert.equal(reply.statusCode, 200, reply.body)
  heard?.()
}

/** Half come at once. The rest wait in the post, from where they come in any order, and some more than once. */
async function mail(day: Day, letter: Letter): Promise<void> {
  if (day.dice.oneIn(2)) day.post.push(letter)
  else await deliver(day, letter)
}

export async function deliverLate(day: Day): Promise<Idle | void> {
  const { dice, post } = day
  const letter = dice.pick(post)
  if (!letter) return 'idle'
  if (letter !== post[0]) day.seen.add('callback out of order')
  if (dice.oneIn(4)) day.seen.add('callback repeated')
  else post.splice(post.indexOf(letter), 1)
  await deliver(day, letter, dice.between(1, 2))
}

function capture(day: Day, charge: XenditCharge, amount: number): Letter {
  charge.issuer = day.dice.oneIn(4) ? 'BCA' : 'GoPay'
  const body = charge.pay(amount)
  const payment = charge.payments.at(-1)
  return { provider: 'xendit', body, heard: () => hearPayment(day, charge, payment) }
}

const openCharge = ({ dice, xendit }: Day) =>
  dice.pick(xendit.charges.filter(({ state }) => state === 'open'))

export async function pay(day: Day): Promise<Idle | void> {
  const charge = openCharge(day)
  if (!charge) return 'idle'
  // A card is charged by the gateway's own page, so never the wrong amount.
  const isWrong = charge.channel !== 'CARDS' && day.dice.oneIn(7)
  const letter = capture(day, charge, charge.amount + (isWrong ? day.dice.pick([-1, 500])! : 0))
  if (day.orphans.has(charge) || !day.dice.oneIn(6)) return mail(day, letter)
  day.unannounced.add(charge)
  day.seen.add('callback lost')
}

/** On a charge that is already paid, or that should no longer take money. */
export async function payRegardless(day: Day): Promise<Idle | void> {
  const recent = day.xendit.charges.slice(-15)
  const charge = day.dice.pick(recent.filter((each) => each.state !== 'open' && !day.unannounced.has(each)))
  if (!charge) return 'idle'
  await mail(day, capture(day, charge, charge.amount))
}

export async function failCharge(day: Day): Promise<Idle | void> {
  const charge = openCharge(day)
  if (!charge) return 'idle'
  day.seen.add('charge failed')
  const body = day.dice.oneIn(2) ? charge.expire() : charge.fail('INSUFFICIENT_BALANCE')
  await mail(day, { provider: 'xendit', body })
}

export async function drive(day: Day): Promise<Idle | void> {
  const trip = day.dice.pick(day.biteship.orders.filter(({ status }) => status in NEXT_STATUS))
  if (!trip) return 'idle'
  trip.status =
    trip.status === 'confirmed' && day.dice.oneIn(3) ? 'courier_not_found' : NEXT_STATUS[trip.status]!
  const body = { event: 'order.status', order_id: trip.id, status: trip.status }
  await mail(day, { provider: 'biteship', body, heard: () => hearTrip(day, trip) })
}
