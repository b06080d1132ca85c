import type { FastifyRequest } from 'fastify'
import { pattern, string, type } from 'superstruct'
import { expect, test } from 'vitest'
import { createBrand } from '../../src/contract/console/brands.ts'
import { exportCatalog } from '../../src/contract/console/catalog-files.ts'
import { checkRequest } from '../../src/server/platform/http/check-request.ts'
import { useServer } from './support/server.ts'
import { openShop } from './support/shop.ts'

const server = useServer()

test("a guest's name and note are stored without invisible characters, and with their emoji", async () => {
  const shop = await openShop(server)
  const guest = await shop.guest('\x1b[31mSari\u202E Dewi 👩\u200D🍳')
  const order = await guest.order([{ ...(await shop.line('Americano')), note: 'no\0 ice\uD83D' }])
  expect(order).toMatchObject({ customer_name: 'Sari Dewi 👩\u200D🍳', items: [{ note: 'no ice' }] })
})

test('a name of which nothing can be seen is refused', async () => {
  const owner = await (await openShop(server)).staff()
  for (const name of ['\u200B', '\u3164 \u200D'])
    expect((await owner.refusal(createBrand, { body: { name } })).message).toBe('name is required.')
})

test.each([
  ['1234-5678', 'cannot contain "-" (U+002D)'],
  ['1234\u200E5678', 'cannot contain U+200E'],
  ['1234', 'is not in the right form'],
])('%j, where only digits will do, is refused for its fault', (number, cause) => {
  const body = type({ number: pattern(string(), /^\d{5,20}$/) })
  expect(() => checkRequest({ ...createBrand, body }, { body: { number } } as FastifyRequest)).toThrow(
    `number ${cause}.`,
  )
})

test('controls that are already stored reach no CSV, and hide no formula', async () => {
  const shop = await openShop(server, {
    products: [{ name: '\u200B=1+1', description: 'a\x1b\u202Eb', variants: [{ price: 1000 }] }],
    combos: [],
  })
  const { csv } = (await (await shop.staff()).call(exportCatalog, {})).data
  expect(csv).toMatch(/\n'=1\+1,.*,ab,/)
})
