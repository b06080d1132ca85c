import { readdir, readFile } from 'node:fs/promises'
import { describe, expect, test } from 'vitest'
import { listActivity } from '../../src/contract/console/activity.ts'
import { createOutlet, getOutletForm, updateOutlet } from '../../src/contract/console/outlets.ts'
import { getCashRules, setCashRule } from '../../src/contract/console/payment-methods.ts'
import { createAddress } from '../../src/contract/shop/addresses.ts'
import { placeOrder } from '../../src/contract/shop/checkout.ts'
import { changePayment, listPaymentModes } from '../../src/contract/shop/payments.ts'
import { CASH_PAYERS } from '../../src/domain/fulfilment/cash.ts'
import { rowsOf } from '../../src/server/platform/db/database.ts'
import { HOME } from './support/addresses.ts'
import { CAFE } from './support/cafe.ts'
import { outcomeOf } from './support/client.ts'
import { RINA, signIn } from './support/members.ts'
import { by } from './support/payments.ts'
import { useServer } from './support/server.ts'
import { CASH, openShop, type Shopper, type Staff } from './support/shop.ts'

const server = useServer()
const rulesOf = async (owner: Staff) => (await owner.call(getCashRules, {})).data

describe('who may pay cash', () => {
  test.each(['counter', 'delivery'] as const)(
    'the rule for %s is enforced, and leaves the other alone',
    async (place) => {
      const delivery = { freeRadiusKm: 5, maxRadiusKm: 10, minimumOrder: 0, costPerKm: 0 }
      const outlets = [{ ...CAFE.outlets[0]!, location: { lat: HOME.lat, lon: HOME.lon }, delivery }]
      const products = [{ name: 'Tea', variants: [{ price: 5000 }] }]
      const shop = await openShop(server, { outlets, products, combos: [], addonGroups: [], members: [RINA] })
      const owner = await shop.staff()
      const rina = await signIn(shop)
      async function paying(shopper: Shopper, where: string): Promise<string> {
        const { id } = (await shopper.call(createAddress, { body: HOME })).data
        const choices = where === 'delivery' ? ({ remark: 'DELIVERY', shipping_address_id: id } as const) : {}
        const reply = await shopper.send(
          placeOrder,
          await shopper.checkout([await shop.line('Tea')], 'kemang', choices),
        )
        if (reply.statusCode === 200) await owner.move(reply.json().data, 'reject')
        return outcomeOf(reply)
      }

      const outcomes: Record<string, string[]> = {}
      for (const payers of CASH_PAYERS) {
        await owner.call(setCashRule, { body: { outlet_id: null, place, payers } })
        outcomes[payers] = [await paying(await shop.guest(), place), await paying(rina, place)]
      }
      const no = 'PAYMENT_NOT_AVAILABLE'
      expect(outcomes).toEqual({ anyone: ['ok', 'ok'], members: [no, 'ok'], nobody: [no, no] })
      expect(await paying(await shop.guest(), place === 'counter' ? 'delivery' : 'counter')).toBe('ok')
    },
  )

  test('an outlet that takes none does not list cash, and each change is logged once', async () => {
    const shop = await openShop(server)
    const owner = await shop.staff()
    const cashAt = async (outlet: string) =>
      (await shop.call(listPaymentModes, { query: { url_id: outlet } })).data.find(
        ({ code }) => code === 'CD',
      )
    const dago = (await rulesOf(owner))[1]!.outlet_id
    for (const [outletId, place] of [
      [null, 'delivery'],
      [dago, 'counter'],
      [dago, 'counter'],
    ] as const)
      await owner.call(setCashRule, { body: { outlet_id: outletId, place, payers: 'nobody' } })

    expect(await cashAt('kemang')).toMatchObject({
      use_pay_on_the_spot: 0,
      cash_for: { counter: 'anyone', delivery: 'nobody' },
    })
    expect(await cashAt('dago')).toBeUndefined()
    expect((await owner.call(listActivity, { query: {} })).data.map(({ deed }) => deed)).toEqual([
      'Set cash at pick-up at Dago to: nobody',
      'Set cash on delivery at every outlet to: nobody',
    ])
    const stranger = await (await openShop(server)).staff()
    const body = { outlet_id: dago, place: 'counter', payers: 'anyone' }
    expect((await stranger.refusal(setCashRule, { body })).tag).toBe('OUTLET_NOT_FOUND')
  })

  test("a store's first outlet takes cash from anyone, a later one follows it, and the form keeps the rule", async () => {
    const owner = await (
      await openShop(server, { outlets: [], products: [], combos: [], addonGroups: [] })
    ).staff()
    const first = (await owner.call(createOutlet, { body: { name: 'First' } })).data
    const params = { id: first.id }
    await owner.call(updateOutlet, { params, body: { ...first, name: 'Renamed' } })
    expect((await rulesOf(owner))[0]?.cash).toEqual({ counter: 'anyone', delivery: 'anyone' })

    await owner.call(setCashRule, { body: { outlet_id: null, place: 'delivery', payers: 'nobody' } })
    await owner.call(createOutlet, { body: { name: 'Second' } })
    await owner.call(updateOutlet, {
      params,
      body: { ...(await owner.call(getOutletForm, { params })).data, cash_on_delivery: true },
    })
    expect((await rulesOf(owner)).map(({ cash }) => cash.delivery)).toEqual(['members', 'nobody'])
  })

  test('an outlet from before these rules keeps exactly what it took', async () => {
    const folder = new URL('../../src/server/platform/db/migrations/', import.meta.url)
    const name = (await readdir(folder)).find((file) => file.endsWith('_cash-rules.sql'))
    const migrated = await server.services.db.transact(async (tx) => {
      // They hide the real tables until the transaction ends.
      await tx.executeSql(`
        create temp table orders (id integer) on commit drop;
        create temp table outlets (id integer, cash_on_delivery boolean) on commit drop;
        insert into outlets values (1, true), (2, false)`)
      await tx.executeSql(await readFile(new URL(name!, folder), 'utf8'))
      return rowsOf(tx, 'select cash from outlets order by id')
    })
    expect(migrated).toEqual([
      { cash: { counter: 'anyone', delivery: 'members' } },
      { cash: { counter: 'anyone', delivery: 'nobody' } },
    ])
  })
})

describe('what a shopper will hand over', () => {
  const withNote = (amount: number) => ({ ...CASH, cash_tendered: amount })

  test('is kept with the order if it covers the total and needs less than a whole note in change', async () => {
    const shop = await openShop(server)
    const guest = await shop.guest()
    const order = async (payment: typeof CASH) =>
      guest.order([await shop.line('Americano')], 'kemang', { payment })
    await expect(order(withNote(14_999))).rejects.toThrow('must be at least Rp 15.000')
    await expect(order(withNote(115_000))).rejects.toThrow('at most Rp 114.999')
    await expect(order(withNote(20_000.5))).rejects.toThrow('more decimals')
    const accepted = await (await shop.staff()).move(await order(withNote(50_000)), 'accept')
    expect(accepted.cash_tendered).toBe(50_000)
    expect((await order(CASH)).cash_tendered).toBeNull()
  })

  test('counts only for cash, and is checked and kept when changing to it', async () => {
    const shop = await openShop(server)
    const guest = await shop.guest()
    const order = await guest.order([await shop.line('Americano')], 'kemang', {
      payment: { ...by('OQ'), cash_tendered: 1 },
    })
    expect(order.cash_tendered).toBeNull()
    const change = (amount: number) =>
      guest.call(changePayment, { params: { id: order.id }, body: { payment: withNote(amount) } })
    await expect(change(10_000)).rejects.toThrow('must be at least Rp 15.000')
    expect((await change(20_000)).data).toMatchObject({ payment_mode_code: 'CD', cash_tendered: 20_000 })
  })
})
