import { subscribe } from 'node:diagnostics_channel'
import type { FastifyInstance } from 'fastify'
import { beforeAll, describe, expect, test } from 'vitest'
import { CONSOLE_HEADER, staffLogin } from '../../src/contract/console.ts'
import type { Endpoint } from '../../src/contract/endpoint.ts'
import { MAX_ID } from '../../src/domain/limits.ts'
import { Client, refusalIn } from './support/client.ts'
import { CONSOLE_ACCESS } from './support/console-access.ts'
import { useServer } from './support/server.ts'
import { openShop, PASSWORD, PHONE, type Staff } from './support/shop.ts'

const PREFIX = '/api/:locale/console'

// Heard from Fastify itself, so that a route which bypasses the contract is found too.
const registered = new Set<string>()
subscribe('fastify.initialization', (message) => {
  ;(message as { fastify: FastifyInstance }).fastify.addHook('onRoute', ({ method, url }) => {
    for (const each of [method].flat())
      if (url.startsWith(PREFIX) && each !== 'HEAD') registered.add(`${each} ${url.slice(PREFIX.length)}`)
  })
})

const server = useServer()
let owner: Staff
let worker: Staff
let shopper: Client
let ownerElsewhere: Staff

beforeAll(async () => {
  const members = [{ name: 'Sari', email: 'sari@uji.example', phone: PHONE, password: PASSWORD }]
  const vouchers = [{ title: 'Hemat', code: 'HEMAT', amount: 1000 }]
  const shop = await openShop(server, { members, vouchers })
  const guest = await shop.guest()
  owner = await shop.staff()
  worker = await shop.staff('kemang')
  shopper = new Client(server, 'console', { ...guest.headers, [CONSOLE_HEADER]: '1' })
  const empty = { outlets: [], groups: [], addonGroups: [], products: [], combos: [] }
  ownerElsewhere = await (await openShop(server, empty)).staff()
})

/** By default, a call with no body about something that does not exist. */
function knock(client: Client, call: string, id = MAX_ID, body?: object) {
  const [method, path = ''] = call.split(' ')
  return client.send({ method, path: path.replace(/:\w+/g, String(id)) } as Endpoint, { body })
}

/** Whatever the call then makes of its missing body, short of breaking, counts as admitted. */
async function admission(client: Client, call: string) {
  const response = await knock(client, call)
  expect(response.statusCode).not.toBe(500)
  return [401, 403].includes(response.statusCode) ? refusalIn(response).tag : 'admitted'
}

test('the table of who may make each call names every console route, and no other', () => {
  expect([...registered].toSorted()).toEqual(Object.values(CONSOLE_ACCESS).flat().toSorted())
})

describe.each([
  ['anybody', { nobody: 'admitted', staff: 'admitted' }],
  ['staff', { nobody: 'LOGIN_REQUIRED', staff: 'admitted' }],
  ['owner', { nobody: 'LOGIN_REQUIRED', staff: 'OWNER_ONLY' }],
] as const)('for %s', (level, { nobody, staff }) => {
  test.each(CONSOLE_ACCESS[level])('%s', async (call) => {
    const forger = new Client(server, 'console', { cookie: owner.headers.cookie! })
    expect({
      withoutHeader: await admission(forger, call),
      nobody: await admission(new Client(server, 'console', { [CONSOLE_HEADER]: '1' }), call),
      shopper: await admission(shopper, call),
      staff: await admission(worker, call),
      owner: await admission(owner, call),
    }).toEqual({ withoutHeader: 'FORBIDDEN', nobody, shopper: nobody, staff, owner: 'admitted' })

    if (call !== 'POST /logout') return
    for (const each of [worker, owner])
      await each.call(staffLogin, { body: { email: each.email, password: PASSWORD } })
  })
})

// The first store holds the first row of each table.
test.each(CONSOLE_ACCESS.owner.filter((call) => /^GET .*:id$/.test(call)))(
  'what %s shows its owner, the owner of another store can neither read, save nor delete',
  async (read) => {
    const mine = await knock(owner, read, 1)
    expect(mine.statusCode).toBe(200)
    for (const method of ['GET', 'PUT', 'DELETE']) {
      const call = read.replace('GET', method)
      if (!registered.has(call)) continue
      const body = method === 'PUT' ? mine.json().data : undefined
      expect([call, (await knock(ownerElsewhere, call, 1, body)).statusCode]).toEqual([call, 404])
    }
    expect((await knock(owner, read, 1)).body).toBe(mine.body)
  },
)
