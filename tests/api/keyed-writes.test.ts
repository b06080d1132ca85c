import { expect, test } from 'vitest'
import { createAddress, listAddresses, toAddressDraft } from '../../src/contract/shop/addresses.ts'
import { ApiError, errorIn } from '../../src/contract/api-error.ts'
import type { Endpoint } from '../../src/contract/endpoint.ts'
import { newAddressSaver } from '../../src/storefront/entities/address/address-api.ts'
import type { Api } from '../../src/storefront/runtime/store.ts'
import { keyedWrites } from '../../src/server/modules/identity/idempotency/tables.ts'
import { HOME } from './support/addresses.ts'
import { atOnce } from './support/at-once.ts'
import { useServer } from './support/server.ts'
import { names, openShop, type Shopper } from './support/shop.ts'

const server = useServer()
const headers = { 'idempotency-key': 'first-try' }

const newGuest = async () => (await openShop(server)).guest()
const add = (guest: Shopper, body: object = HOME) => guest.send(createAddress, { headers, body })
const addressesOf = async (guest: Shopper) => names(await guest.call(listAddresses, { query: {} }))

test('a repeat gets the first reply and changes nothing, whatever the order of its fields', async () => {
  const guest = await newGuest()
  const first = await add(guest)
  const repeat = await add(guest, Object.fromEntries(Object.entries(HOME).toReversed()))
  expect(repeat.json()).toEqual(first.json())
  expect(await addressesOf(guest)).toEqual(['Rumah'])
})

test('repeats that arrive while the first is being written wait for its reply', async () => {
  const guest = await newGuest()
  const tries = [1, 2, 3].map(() => () => add(guest))
  const replies = await atOnce(server, 'customers', tries)
  expect(replies.map((reply) => reply.statusCode)).toEqual([200, 200, 200])
  expect(new Set(replies.map((reply) => reply.body)).size).toBe(1)
  expect(await addressesOf(guest)).toEqual(['Rumah'])
})

test('the same key with another body is refused, with the reply that was lost', async () => {
  const guest = await newGuest()
  const first = await add(guest)
  expect(await guest.refusal(createAddress, { headers, body: { ...HOME, name: 'Kantor' } })).toMatchObject({
    tag: 'IDEMPOTENCY_KEY_REUSED',
    data: { reply: first.json() },
  })
  expect(await addressesOf(guest)).toEqual(['Rumah'])
})

test('a refusal leaves the key unused, so the corrected form goes through', async () => {
  const guest = await newGuest()
  expect((await add(guest, { ...HOME, address: '' })).statusCode).toBeGreaterThanOrEqual(400)
  expect((await add(guest)).statusCode).toBe(200)
})

test('a key is its sender’s own, and lasts for a day', async () => {
  const shop = await openShop(server)
  const [guest, other] = [await shop.guest(), await shop.guest()]
  await add(guest)
  await add(other, { ...HOME, name: 'Kantor' })
  expect(await addressesOf(other)).toEqual(['Kantor'])

  const { db } = server.services
  const [{ expiresAt } = {}] = await db.select().from(keyedWrites)
  expect(expiresAt).toEqual(new Date(server.services.clock() + 24 * 3_600_000))
  await db.update(keyedWrites).set({ expiresAt: new Date(server.services.clock()) })
  await add(guest)
  await add(guest)
  expect(await addressesOf(guest)).toEqual(['Rumah', 'Rumah'])
})

test('a program that sends no key writes each time, and a malformed key is refused', async () => {
  const guest = await newGuest()
  await guest.call(createAddress, { body: HOME })
  await guest.call(createAddress, { body: HOME })
  expect(await addressesOf(guest)).toHaveLength(2)
  const malformed = { headers: { 'idempotency-key': 'x'.repeat(201) }, body: HOME }
  expect((await guest.refusal(createAddress, malformed)).message).toContain('idempotency-key must have')
})

test('neither the key nor the reply is stored in the clear', async () => {
  await add(await newGuest())
  const rows = await server.services.db.select().from(keyedWrites)
  const stored = rows.map(({ id, outcome }) => id + outcome.toString('latin1')).join()
  expect(rows.length).toBeGreaterThan(0)
  expect(stored).not.toMatch(/first-try|Melati/)
})

test('the shop’s form makes one address, though replies are lost and it is edited between tries', async () => {
  const guest = await newGuest()
  const draft = toAddressDraft((await (await newGuest()).call(createAddress, { body: HOME })).data)
  let repliesToLose = 2
  async function call(endpoint: Endpoint, request: object) {
    const reply: unknown = (await guest.send(endpoint, request)).json()
    const error = repliesToLose-- > 0 ? new ApiError('UNREACHABLE') : errorIn(reply)
    if (error) throw error
    return reply
  }
  const save = newAddressSaver({ call } as Api)
  await expect(save(draft)).rejects.toMatchObject({ tag: 'UNREACHABLE' })
  await expect(save(draft)).rejects.toMatchObject({ tag: 'UNREACHABLE' })
  await save({ ...draft, name: 'Kantor' })
  expect(await addressesOf(guest)).toEqual(['Kantor'])
})
