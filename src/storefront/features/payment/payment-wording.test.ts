import { expect, test } from 'vitest'
import { BANKS } from '../../../domain/payments/payment.ts'
import type { Order } from '../../entities/order/order.ts'
import { testShop } from '../../shop.fixtures.ts'
import { CHANNELS, guideSteps } from './banks.ts'
import { describeFailure, describeSuccess } from './payment-wording.ts'
import { formatTimeLeft } from './time-left.ts'

const { language } = testShop()
for (const locale of ['en', 'id'] as const)
  for (const group of ['browsing', 'ordering', 'payment'] as const) await language.load(locale, group)
const t = language.translator('en')

const orderOf = (changes: object) =>
  ({
    state: 'waiting_confirmation_resto',
    paid: false,
    fulfilment: 'pick_up',
    currency: 'IDR',
    totals: { total: 27_000 },
    outlet: { name: 'Kemang', zoneLabel: 'WIB' },
    history: [],
    ...changes,
  }) as unknown as Order

test.each([
  [{}, /^Your order will be processed\. Show its number and pay Rp\u00a027\.000 at the counter\.$/],
  [{ fulfilment: 'store' }, /Have Rp\u00a027\.000 ready in cash for the driver\.$/],
  [{ paid: true, fulfilment: 'courier' }, /We have received your payment of Rp\u00a027\.000\.$/],
  [{ paid: true, totals: { total: 0 } }, /There is nothing to pay\.$/],
  [{ paid: true, state: 'shipping' }, /^The order has left Kemang\./],
])('success with %j reads %s', (changes, words) => {
  expect(describeSuccess(orderOf(changes), t)).toMatch(words)
})

test('a failure promises another try only while the order outlasts the attempt', () => {
  const attempt = { failure: null, expiresAt: '2026-01-05T10:15:00+07:00' }
  const until = (time: string) => orderOf({ attempt, paymentDeadline: `2026-01-05T${time}:00+07:00` })
  expect(describeFailure(until('11:00'), true, t)).toBe(
    'This payment has expired. We keep your order until 5 Jan 2026, 11:00 WIB, so you can pay again.',
  )
  expect(describeFailure(until('10:15'), true, t)).toBe('This payment has expired.')
  expect(describeFailure(until('10:15'), false, t)).toMatch(/^The payment did not go through\. We keep/)
})

test.each([
  [1, '1 s', '1 min'],
  [900, '15 min 00 s', '15 min'],
  [3599, '59 min 59 s', '1 h 00 min'],
  [90_061, '1 d 01 h 01 min 01 s', '25 h 02 min'],
])('%i seconds read as %s, or as %s', (seconds, exact, rough) => {
  expect(formatTimeLeft(seconds, ['days', 'hours', 'minutes', 'seconds'], t)).toBe(exact)
  expect(formatTimeLeft(seconds, ['hours', 'minutes'], t)).toBe(rough)
})

const PAYEE = { number: '8860812345678', total: 'Rp 27.000' }

test.each(['en', 'id'] as const)('each bank has three guides in %s, with the number and amount', (locale) => {
  const guides = BANKS.flatMap((bank) =>
    CHANNELS.map((channel) => guideSteps(bank, channel, PAYEE, language.translator(locale)).join('\n')),
  )
  expect(new Set(guides).size).toBe(18)
  for (const guide of guides) {
    expect(guide).toMatch(/8860812345678.*Rp 27\.000/s)
    expect(guide).not.toMatch(/{{|guide\.|undefined/)
  }
})

test('a guide gives the code that its bank asks for', () => {
  expect(guideSteps('MANDIRI', 'atm', PAYEE, t)).toContain('Enter or pick the company code 88608.')
  expect(guideSteps('MANDIRI', 'mobile', { ...PAYEE, biller: '70012' }, t).slice(2, 4)).toEqual([
    'Enter or pick the company code 70012.',
    `Enter the bill key ${PAYEE.number}.`,
  ])
  expect(guideSteps('SAHABAT_SAMPOERNA', 'mobile', PAYEE, t).join()).toContain('bank code 523')
})
