import assert from 'node:assert/strict'
import { chooseGateway } from '../../../src/contract/console/providers.ts'
import { BITESHIP_KEYS } from '../support/biteship.ts'
import type { StandInCharge, StandInRefund } from '../support/gateway-stand-in.ts'
import { MidtransCharge } from '../support/midtrans-charge.ts'
import { PASSWORD } from '../support/shop.ts'
import {
  allCharges,
  type Day,
  gatewayOf,
  hearAnswers,
  hearPayment,
  hearTrip,
  type Letter,
  type Idle,
  tradeOf,
} from './day.ts'

const BITESHIP = { id: 'biteship', callbackHeaders: { 'x-webhook-secret': BITESHIP_KEYS.webhook_secret } }
const NEXT_STATUS: Record<string, string> = {
  confirmed: 'allocated',
  allocated: 'picked',
  picked: 'delivered',
}

export async function deliver(day: Day, { provider, body, heard }: Letter, copies = 1): Promise<void> {
  const { id, callbackHeaders: headers } = provider === 'biteship' ? BITESHIP : provider
  const url = `/hooks/${id}/${day.shop.store.urlId}`
  const send = () => day.server.app.inject({ method: 'POST', url, headers, body })
  for (const reply of await Promise.all(Array.from({ length: copies }, send)))
    assert.equal(reply.statusCode, 200, reply.body)
  heard?.()
  hearAnswers(day)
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

/** A callback that only prompts a query tells the model nothing: the query's answer does. */
export function letterAbout(
  day: Day,
  thing: StandInCharge | StandInRefund,
  body: object,
  heard?: () => void,
): Letter {
  const provider = gatewayOf(day, thing)
  return { provider, body, heard: provider.traits.callbacksTell ? heard : undefined }
}

function capture(day: Day, charge: StandInCharge, amount: number): Letter {
  charge.issuer = day.dice.oneIn(4) ? 'BCA' : 'GoPay'
  const body = charge.pay(amount)
  const payment = charge.received.at(-1)
  return letterAbout(day, charge, body, () => hearPayment(day, charge, payment))
}

const openCharge = (day: Day) => day.dice.pick(allCharges(day).filter(({ state }) => state === 'open'))

export async function pay(day: Day): Promise<Idle | void> {
  const charge = openCharge(day)
  if (!charge) return 'idle'
  // A card is charged by the gateway's own page, so never the wrong amount.
  const isWrong = charge.method !== 'CC' && day.dice.oneIn(7)
  const letter = capture(day, charge, charge.amount + (isWrong ? day.dice.pick([-1, 500])! : 0))
  if (day.orphans.has(charge) || !day.dice.oneIn(6)) return mail(day, letter)
  day.unannounced.add(charge)
  day.seen.add('callback lost')
}

/** On a charge that is already paid, or that should no longer take money. */
export async function payRegardless(day: Day): Promise<Idle | void> {
  const recent = allCharges(day)
    .slice(-15)
    .filter((each) => each.received.length === 0 || gatewayOf(day, each).traits.paysTwice)
  const charge = day.dice.pick(recent.filter((each) => each.state !== 'open' && !day.unannounced.has(each)))
  if (!charge) return 'idle'
  await mail(day, capture(day, charge, charge.amount))
}

export async function failCharge(day: Day): Promise<Idle | void> {
  const charge = openCharge(day)
  if (!charge) return 'idle'
  day.seen.add('charge failed')
  const body = day.dice.oneIn(2) ? charge.expire() : charge.fail('INSUFFICIENT_BALANCE')
  await mail(day, letterAbout(day, charge, body))
}

/** The bank undoes a transfer, or a cardholder disputes a charge. */
export async function takeBack(day: Day): Promise<Idle | void> {
  const undoable = allCharges(day)
    .filter((each) => each instanceof MidtransCharge)
    .filter((each) => {
      const { isPaid, received, refunds, credits } = tradeOf(day, each.reference).model
      const isItsOnlyMoney = received.length === 1 && received[0]!.gatewayId === each.received[0]?.id
      return (
        ['BT', 'CC'].includes(each.method) &&
        isPaid &&
        isItsOnlyMoney &&
        refunds.length + credits.length === 0
      )
    })
  const charge = day.dice.pick(undoable)
  if (!charge) return 'idle'
  await deliver(
    day,
    letterAbout(day, charge, charge.method === 'CC' ? charge.chargeBack() : charge.reverse()),
    2,
  )
  tradeOf(day, charge.reference).model.loseItsMoney(day.server.now)
}

/** Once a gateway has had its share of the day, and at a moment when it has a payment open. */
export async function switchGatewayIfDue(day: Day, progress: number): Promise<void> {
  const { gateways, gateway, staff } = day
  const next = gateways[Math.floor(progress * gateways.length)]
  if (!next || next === gateway || !gateway.charges.some(({ state }) => state === 'open')) return
  await staff[0]!.console.call(chooseGateway, { body: { gateway: next.id, password: PASSWORD } })
  day.gateway = next
}

export async function drive(day: Day): Promise<Idle | void> {
  const trip = day.dice.pick(day.biteship.orders.filter(({ status }) => status in NEXT_STATUS))
  if (!trip) return 'idle'
  trip.status =
    trip.status === 'confirmed' && day.dice.oneIn(3) ? 'courier_not_found' : NEXT_STATUS[trip.status]!
  const body = { event: 'order.status', order_id: trip.id, status: trip.status }
  await mail(day, { provider: 'biteship', body, heard: () => hearTrip(day, trip) })
}
