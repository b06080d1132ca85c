import { expect, test, vi } from 'vitest'
import { customerLogin, getCustomer } from '../../../contract/shop/auth.ts'
import { getStore } from '../../../contract/shop/store.ts'
import { memoryStore } from '../../runtime/platform.ts'
import { type Answer, json, lineOf, refusal, testShop } from '../../shop.fixtures.ts'

const customer = {
  id: 7,
  name: 'Sari',
  email: null,
  phone: '+6281200000099',
  photo_md: null,
  join_loyalty_points: 0,
  loyalty_points: 0,
  transaction: 0,
  is_account_guest: 1,
}

const tokens = (name: string, isGuest = true) =>
  json({
    data: {
      access_token: name,
      refresh_token: isGuest ? `refresh-${name}` : null,
      expires_in: 3600,
      expires_time: '',
      auth_by: isGuest ? 'GUEST' : 'SYSTEM',
      customer: isGuest ? customer : null,
    },
  })

async function signedIn(answers: Record<string, Answer> = {}, parts = {}) {
  const clock = { now: 0 }
  const calls: string[] = []
  const usual: Record<string, Answer> = {
    '/system/login': () => tokens('visitor', false),
    '/customer/auth/login': () => tokens('first'),
    '/customer/auth/refreshtoken': () => tokens('second'),
    '/customer': () => json({ data: customer }),
  }
  const answer: Answer = (path, init) => {
    calls.push(`${path} ${init.headers.authorization ?? ''}`.trim())
    return { ...usual, ...answers }[path]!(path, init)
  }
  const platform = { now: () => clock.now, local: memoryStore(), ...parts }
  const shop = testShop(answer, platform)
  const body = { is_guest: 1, guest_name: 'Sari', guest_phone: customer.phone } as const
  shop.session.signIn((await shop.session.call(customerLogin, { body })).data)
  expect(calls.splice(0)).toEqual(['/system/login', '/customer/auth/login Bearer visitor'])
  return { shop, clock, calls, openTab: () => testShop(answer, platform) }
}

test('a token is refreshed 30 seconds before it expires, once for calls made together', async () => {
  const { shop, clock, calls } = await signedIn()
  clock.now = 3_569_000
  await shop.session.call(getCustomer, {})
  clock.now = 3_570_000
  await Promise.all([shop.session.call(getCustomer, {}), shop.session.call(getCustomer, {})])
  expect(calls).toEqual([
    '/customer Bearer first',
    '/customer/auth/refreshtoken',
    '/customer Bearer second',
    '/customer Bearer second',
  ])
})

test('two tabs refresh once between them', async () => {
  let turn: Promise<unknown> = Promise.resolve()
  const exclusively = (_: string, task: () => Promise<unknown>) => (turn = turn.then(task))
  const { shop, clock, calls, openTab } = await signedIn({}, { exclusively })
  clock.now = 4_000_000
  await Promise.all([shop, openTab()].map((tab) => tab.session.call(getCustomer, {})))
  expect(calls.filter((call) => call.includes('refreshtoken'))).toHaveLength(1)
})

test('a token that the server calls expired is refreshed, and the call is made again', async () => {
  const { shop, calls } = await signedIn({
    '/customer': (_, { headers }) =>
      headers.authorization === 'Bearer first' ? refusal(401, 'TOKEN_EXPIRED') : json({ data: customer }),
  })
  expect((await shop.session.call(getCustomer, {})).data.name).toBe('Sari')
  expect(calls.at(-1)).toBe('/customer Bearer second')
})

test('a refused refresh ends the login, and keeps the cart and the outlet', async () => {
  const { shop, clock } = await signedIn({
    '/customer/auth/refreshtoken': () => refusal(401, 'TOKEN_INVALID'),
  })
  shop.outlets.choose('kemang')
  shop.cart.add('kemang', lineOf())
  clock.now = 4_000_000
  await expect(shop.session.call(getCustomer, {})).rejects.toMatchObject({ tag: 'SIGN_IN_AGAIN' })
  expect(shop.session.$role.get()).toBe('visitor')
  expect(shop.cart.$contents.get().lines).toHaveLength(1)
  expect(shop.outlets.$selected.get()).toBe('kemang')
})

test('a refresh that cannot reach the server keeps the login', async () => {
  const { shop, clock } = await signedIn({
    '/customer/auth/refreshtoken': () => Promise.reject(new TypeError()),
  })
  clock.now = 4_000_000
  await expect(shop.session.call(getCustomer, {})).rejects.toMatchObject({ tag: 'UNREACHABLE' })
  expect(shop.session.$role.get()).toBe('guest')
})

test.each([
  ['https://elsewhere.test/', 1],
  ['http://elsewhere.test/', 0],
  ['javascript:alert(1)', 0],
])('a 302 envelope ends the login, and %s is followed %i times', async (url, times) => {
  const leaveFor = vi.fn<(url: string) => void>()
  const envelope = { error: { status_code: 302, redirect_url: url } }
  const { shop } = await signedIn({ '/customer': () => json(envelope) }, { leaveFor })
  await expect(shop.session.call(getCustomer, {})).rejects.toMatchObject({ status: 302 })
  expect(shop.session.$role.get()).toBe('visitor')
  expect(leaveFor).toHaveBeenCalledTimes(times)
})

test('signing out forgets the login even when the call fails', async () => {
  const { shop, openTab } = await signedIn({ '/customer/auth/logout': () => refusal(500, 'SERVER_ERROR') })
  await shop.session.signOut()
  expect(openTab().session.$customer.get()).toBeNull()
})

test('a public call carries no token, so it needs no preflight', async () => {
  const { shop, calls } = await signedIn({ '/store': () => refusal(404, 'STORE_NOT_FOUND') })
  await expect(shop.session.call(getStore, {})).rejects.toMatchObject({ tag: 'STORE_NOT_FOUND' })
  expect(calls).toEqual(['/store'])
})
