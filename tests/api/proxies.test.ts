import { describe, expect, test } from 'vitest'
import { customerLogin } from '../../src/contract/shop/auth.ts'
import { staffLogin, staffLogout } from '../../src/contract/console/shift.ts'
import { changeOwnPassword } from '../../src/contract/console/team.ts'
import { lookUpOrder } from '../../src/contract/shop/orders.ts'
import { getStore } from '../../src/contract/shop/store.ts'
import { countAttempt } from '../../src/server/platform/rate-limits/rate-limits.ts'
import { type Client, outcomeOf } from './support/client.ts'
import { NEW_PASSWORD, openShopWithMembers, RINA } from './support/members.ts'
import { useServer } from './support/server.ts'
import { openShop, PASSWORD, PHONE, Staff } from './support/shop.ts'

const server = useServer()

/** Through a proxy on the server's own machine, which says that the call came from `forwarded`. */
function via<Caller extends Client>(caller: Caller, forwarded: string): Caller {
  caller.headers['x-forwarded-for'] = forwarded
  return Object.assign(caller, { address: '127.0.0.1' })
}

async function signIn(browser: Staff, email: string, password = PASSWORD) {
  return outcomeOf(await browser.send(staffLogin, { body: { email, password } }))
}

async function countUpTo(count: number, key: (string | number)[]) {
  for (let made = 0; made < count; made++)
    await countAttempt(server.services, { key, max: count, minutes: 15 })
}

describe('behind a proxy on loopback, with nothing set', () => {
  test('callers have their own limits, by the address that the proxy added and by IPv6 prefix', async () => {
    const { email } = await (await openShop(server)).staff()
    const from = (forwarded: string, password?: string) =>
      signIn(via(new Staff(server), forwarded), email, password)
    for (let guess = 0; guess < 10; guess++) await from(`192.0.2.${guess}, 2001:db8:0:1::${guess}`, 'nope')

    expect(await from('2001:db8:0:1::ffff')).toBe('TOO_MANY_REQUESTS')
    expect(await from('2001:db8:0:2::1')).toBe('ok')
  })

  test('https is believed, but a page cannot pass for the server by naming its host', async () => {
    const shop = via(await openShop(server), '192.0.2.1')
    const headers = {
      origin: 'https://other.example',
      'x-forwarded-host': 'other.example',
      'x-forwarded-proto': 'https',
    }
    const reply = await shop.send(getStore, { headers })
    expect(outcomeOf(reply)).toBe('ORIGIN_NOT_ALLOWED')
    expect(reply.headers).toHaveProperty('strict-transport-security')
  })

  test('forty shoppers on one Wi-Fi become guests at once, and look up their orders', async () => {
    const shop = via(await openShop(server), '192.0.2.40')
    const lookUp = async (index: number) => {
      const visitor = via(await shop.visitor(), '192.0.2.40')
      await visitor.call(customerLogin, { body: { is_guest: 1, guest_name: 'Sari', guest_phone: PHONE } })
      const body = { order_no: `KM-${1000 + index}`, phone: `0812 1111 ${1000 + index}` }
      return outcomeOf(await visitor.send(lookUpOrder, { body }))
    }
    const outcomes = await Promise.all(Array.from({ length: 40 }, (_, index) => lookUp(index)))
    expect(new Set(outcomes)).toEqual(new Set(['ORDER_NOT_FOUND']))
  })
})

describe('when every forwarded address is false', () => {
  test("guesses at an owner's password stop, and the owner's own browser still signs in", async () => {
    const owner = await (await openShop(server)).staff()
    const colleague = await (await openShop(server)).staff()
    await signIn(owner, colleague.email)
    await owner.call(staffLogout, {})
    await countUpTo(99, ['staff-login-as', owner.email])
    await countUpTo(100, ['staff-login-from', owner.address])

    expect(await signIn(via(new Staff(server), '198.51.100.1'), owner.email, 'nope')).toBe('LOGIN_FAILED')
    expect(await signIn(via(new Staff(server), '198.51.100.2'), owner.email)).toBe('TOO_MANY_REQUESTS')
    expect(await signIn(colleague, owner.email)).toBe('TOO_MANY_REQUESTS')
    expect(await signIn(owner, owner.email)).toBe('ok')
  })

  test('a known browser has ten guesses of its own', async () => {
    const owner = await (await openShop(server)).staff()
    for (let guess = 0; guess < 10; guess++)
      await signIn(via(owner, `203.0.113.${guess}`), owner.email, 'nope')
    expect(await signIn(via(owner, '203.0.113.99'), owner.email)).toBe('TOO_MANY_REQUESTS')
    expect(await signIn(new Staff(server), owner.email)).toBe('ok')
  })

  test('after a change of password, only the browser that made it is known', async () => {
    const owner = await (await openShop(server)).staff()
    const former = new Staff(server)
    await signIn(former, owner.email)
    await owner.call(changeOwnPassword, { body: { current: PASSWORD, password: NEW_PASSWORD } })
    await countUpTo(100, ['staff-login-as', owner.email])
    expect(await signIn(former, owner.email, NEW_PASSWORD)).toBe('TOO_MANY_REQUESTS')
    expect(await signIn(owner, owner.email, NEW_PASSWORD)).toBe('ok')
  })

  test("one password cannot be tried on all of a store's members", async () => {
    const shop = await openShopWithMembers(server)
    const guess = async (forwarded: string, username: string) => {
      const visitor = via(await shop.visitor(), forwarded)
      return outcomeOf(await visitor.send(customerLogin, { body: { username, password: 'guess' } }))
    }
    await countUpTo(999, ['logins', shop.store.id])
    expect(await guess('198.51.100.1', 'bayu@mail.example')).toBe('LOGIN_FAILED')
    expect(await guess('198.51.100.2', RINA.email)).toBe('TOO_MANY_REQUESTS')
  })
})
