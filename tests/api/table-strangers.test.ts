import { describe, expect, test } from 'vitest'
import { getBoard, moveOrder } from '../../src/contract/console/shift.ts'
import { answerTableCall, letPhonesIn, replaceTableCode } from '../../src/contract/console/tables.ts'
import { placeOrder } from '../../src/contract/shop/checkout.ts'
import { cancelOrder } from '../../src/contract/shop/orders.ts'
import { callStaff, enterTablePin, getVisit, scanTable } from '../../src/contract/shop/tables.ts'
import { everyDay } from './support/cafe.ts'
import { outcomeOf } from './support/client.ts'
import { by, payInSandbox } from './support/payments.ts'
import { useServer } from './support/server.ts'
import { type Diner, openRoom, sitDown, tableOnFloor } from './support/tables.ts'

const server = useServer()
const WIFI = '203.0.113.7'
const NOBODY_THERE = { event: 'reject', nobody_there: true } as const
const HOME = '198.51.100.9'

async function room(kemang?: Parameters<typeof openRoom>[1]) {
  const shop = await openRoom(server, { acceptsByItself: true, ...kemang })
  const [staff, coffee] = [await shop.staff(), [await shop.line('Americano')]]
  const ringing = async () => (await staff.call(getBoard, { query: {} })).table_calls
  return {
    shop,
    staff,
    coffee,
    ringing,
    tryRound: async (diner: Diner) =>
      outcomeOf(await diner.send(placeOrder, await diner.checkout(coffee, 'kemang', diner.atTable))),
    answer: async (isNobodyThere = false) => {
      for (const { table_id: id, called_at } of await ringing())
        await staff.call(answerTableCall, {
          params: { id },
          body: { called_at, nobody_there: isNobodyThere },
        })
    },
    /** Two parties are served from the café's Wi-Fi. */
    learnWifi: async () => {
      for (const code of ['meja-2', 'meja-3'])
        await staff.move(await (await sitDown(shop, code, WIFI)).round(coffee), 'accept')
    },
  }
}

const tryCall = async (diner: Diner, reason = 'staff') =>
  outcomeOf(await diner.send(callStaff, { params: { pass: diner.pass }, body: { reason } }))

describe('at an outlet that accepts orders by itself', () => {
  test("a phone's first unpaid round waits for a person, and the next three do not", async () => {
    const { shop, staff, coffee } = await room()
    const diner = await sitDown(shop)
    const first = await diner.round(coffee)
    await server.runJobs()
    expect((await staff.call(getBoard, { query: {} })).data).toMatchObject([
      { status_mark: 'waiting_confirmation_resto', is_table_unconfirmed: 1 },
    ])
    await staff.move(first, 'accept', 'ready', 'hand_over')

    for (let count = 0; count < 4; count++) await diner.round(coffee)
    await server.runJobs()
    expect((await diner.visit()).rounds.map((round) => round.status_mark)).toEqual([
      'served',
      'processed',
      'processed',
      'processed',
      'waiting_confirmation_resto',
    ])
  })

  test('a round waits for a person again once the table has rested for half an hour', async () => {
    const { shop, staff, coffee } = await room()
    const diner = await sitDown(shop)
    await staff.move(await diner.round(coffee), 'accept', 'ready', 'hand_over')
    server.passMinutes(30)
    const late = await diner.round(coffee)
    await server.runJobs()
    expect((await diner.reread(late)).status_mark).toBe('waiting_confirmation_resto')
  })

  test('a paid round does not wait, but buys no trust for an unpaid one', async () => {
    const { shop, coffee } = await room()
    const diner = await sitDown(shop)
    await payInSandbox(server, await diner.round(coffee, { payment: by('OQ') }))
    await server.runJobs()
    await diner.round(coffee)
    await server.runJobs()
    expect(await diner.visit()).toMatchObject({
      pin: expect.stringMatching(/^\d{4}$/),
      rounds: [{ status_mark: 'processed' }, { status_mark: 'waiting_confirmation_resto' }],
    })
  })
})

describe('with a photo of the code', () => {
  test('one phone gets two rounds, and any number of phones at once get eight', async () => {
    const { shop, tryRound, learnWifi } = await room()
    await learnWifi()
    const phone = await sitDown(shop)
    expect([await tryRound(phone), await tryRound(phone), await tryRound(phone)]).toEqual([
      'ok',
      'ok',
      'TABLE_LIMIT',
    ])
    const crowd = await Promise.all(Array.from({ length: 10 }, () => sitDown(shop)))
    expect((await Promise.all(crowd.map(tryRound))).filter((outcome) => outcome === 'ok')).toHaveLength(6)
    expect(await tryRound(await sitDown(shop, 'meja-1', WIFI))).toBe('ok')
  })

  test('ordering and withdrawing makes no more room', async () => {
    const { shop, coffee, tryRound } = await room()
    for (let count = 0; count < 8; count++) {
      const phone = await sitDown(shop)
      await phone.call(cancelOrder, { params: { id: (await phone.round(coffee)).id } })
    }
    expect(await tryRound(await sitDown(shop))).toBe('TABLE_LIMIT')
    server.passMinutes(61)
    expect(await tryRound(await sitDown(shop))).toBe('ok')
  })

  test('a first round that is rejected for a dish shuts out nobody', async () => {
    const { shop, staff, coffee, tryRound } = await room()
    const phone = await sitDown(shop, 'meja-1', HOME)
    await staff.move(await phone.round(coffee), 'reject')
    expect([await tryRound(phone), await tryCall(phone)]).toEqual(['ok', 'ok'])
    expect((await tableOnFloor(staff)).shut_out).toBe(0)
  })

  test('a refusal shuts out the phone and its network, until staff allow them again', async () => {
    const { shop, staff, coffee, tryRound } = await room()
    const phone = await sitDown(shop, 'meja-1', HOME)
    await staff.call(moveOrder, {
      params: await phone.round(coffee),
      body: { ...NOBODY_THERE, undoable: true },
    })
    server.passMinutes(1)
    await server.runJobs()
    const newPhone = await sitDown(shop, 'meja-1', HOME)
    expect([await tryRound(phone), await tryRound(newPhone), await tryCall(newPhone)]).toEqual(
      Array(3).fill('TABLE_LIMIT'),
    )
    expect((await phone.visit()).is_shut_out).toBe(1)
    const elsewhere = []
    for (let count = 0; count < 3; count++) elsewhere.push(await tryRound(await sitDown(shop)))
    expect(elsewhere).toEqual(['ok', 'ok', 'TABLE_LIMIT'])

    const { id, shut_out: shutOut } = await tableOnFloor(staff)
    expect(shutOut).toBe(1)
    await staff.call(letPhonesIn, { params: { id } })
    expect(await tryRound(newPhone)).toBe('ok')
  })

  test('the PIN cannot be guessed by becoming new phones', async () => {
    const { shop, staff, coffee } = await room()
    const diner = await sitDown(shop)
    await staff.move(await diner.round(coffee), 'accept')
    const pin = (await diner.visit()).pin!
    const guess = async (guessed: string) => {
      const phone = await sitDown(shop)
      return outcomeOf(
        await phone.send(enterTablePin, { params: { pass: phone.pass }, body: { pin: guessed } }),
      )
    }
    for (let count = 0; count < 10; count++)
      expect(await guess(pin === '0000' ? '1111' : '0000')).toBe('CODE_INVALID')
    expect(await guess(pin)).toBe('TOO_MANY_REQUESTS')
  })

  test('replacing the code ends the strangers, and leaves the party that staff have served', async () => {
    const { shop, staff, coffee, tryRound, ringing } = await room()
    const [diner, stranger] = [await sitDown(shop), await sitDown(shop)]
    await staff.move(await diner.round(coffee), 'accept')
    await tryCall(stranger)
    await staff.call(replaceTableCode, {
      params: { id: (await tableOnFloor(staff)).id },
      body: { code: 'meja-1' },
    })
    expect((await shop.refusal(scanTable, { body: { code: 'meja-1' } })).tag).toBe('TABLE_NOT_FOUND')
    expect((await stranger.refusal(getVisit, { params: { pass: stranger.pass } })).tag).toBe(
      'TABLE_VISIT_OVER',
    )
    expect([await ringing(), await tryRound(diner)]).toEqual([[], 'ok'])
  })
})

describe("on the café's Wi-Fi", () => {
  test('a full room orders, past the caps on one network, and leaves room for a pick-up', async () => {
    const tables = Array.from({ length: 16 }, (_, index) => ({ name: `T${index}`, code: `t-${index}` }))
    const { shop, coffee, tryRound } = await room({ tables })
    const outcomes = new Set<string>()
    for (const { code } of tables)
      for (let count = 0; count < 4; count++) outcomes.add(await tryRound(await sitDown(shop, code, WIFI)))
    expect([...outcomes]).toEqual(['ok'])
    const walkIn = Object.assign(await shop.guest(), { address: WIFI })
    expect((await walkIn.order(coffee)).remark).toBe('SELF PICK-UP')
  })

  test('refusing one phone shuts out no other, and refusing a trusted one shuts out nobody', async () => {
    const { shop, staff, coffee, tryRound, learnWifi } = await room({ acceptsByItself: false })
    await learnWifi()
    const [refused, other] = [await sitDown(shop, 'meja-1', WIFI), await sitDown(shop, 'meja-1', WIFI)]
    await staff.call(moveOrder, { params: await refused.round(coffee), body: NOBODY_THERE })
    expect(await tryRound(refused)).toBe('TABLE_LIMIT')
    await staff.move(await other.round(coffee), 'accept')
    await staff.call(moveOrder, { params: await other.round(coffee), body: NOBODY_THERE })
    expect(await tryRound(other)).toBe('ok')
  })
})

describe('a call', () => {
  test('rings until it is answered, and one made since staff looked goes on ringing', async () => {
    const { shop, staff, coffee, ringing, answer } = await room()
    const diner = await sitDown(shop)
    await staff.move(await diner.round(coffee), 'accept')
    await tryCall(diner)
    const [seen] = await ringing()
    expect(seen).toMatchObject({ table_name: 'Meja 1', reasons: ['staff'], is_from_stranger: false })
    server.passMinutes(1)
    await tryCall(diner)
    expect(await ringing()).toEqual([seen])

    await tryCall(diner, 'bill')
    const body = { called_at: seen!.called_at, nobody_there: true }
    await staff.call(answerTableCall, { params: { id: seen!.table_id }, body })
    expect(await ringing()).toMatchObject([{ reasons: ['bill'] }])
    expect((await (await shop.staff('dago')).call(getBoard, { query: {} })).table_calls).toEqual([])
    await answer(true)
    expect([await ringing(), await diner.visit()]).toMatchObject([[], { call: null, is_shut_out: 0 }])
  })

  test("from outside can be made four times, whatever the phone or network, and the café's still ring", async () => {
    const { shop, answer, learnWifi } = await room()
    await learnWifi()
    const outcomes = []
    for (let count = 0; count < 5; count++) {
      outcomes.push(await tryCall(await sitDown(shop)))
      await answer()
    }
    expect(outcomes).toEqual(['ok', 'ok', 'ok', 'ok', 'TABLE_LIMIT'])
    expect(await tryCall(await sitDown(shop, 'meja-1', WIFI))).toBe('ok')
  })

  test('from outside stops once staff find nobody there, and never rings a closed outlet', async () => {
    const { shop, answer } = await room({ schedule: { week: everyDay('08:00', '11:00') } })
    await tryCall(await sitDown(shop))
    await answer(true)
    expect(await tryCall(await sitDown(shop))).toBe('TABLE_LIMIT')
    server.passMinutes(90)
    expect(await tryCall(await sitDown(shop, 'meja-2'))).toBe('OUTLET_CLOSED')
  })
})
