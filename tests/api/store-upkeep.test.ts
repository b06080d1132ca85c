import { createWriteStream } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import sharp from 'sharp'
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { uploadPhoto } from '../../src/contract/console/photos.ts'
import { getBoard, getStaff, staffLogin } from '../../src/contract/console/shift.ts'
import { choosePassword } from '../../src/contract/console/team.ts'
import { MAX_ID } from '../../src/domain/limits.ts'
import { ownTables } from '../../src/server/app/backup/own-tables.ts'
import { checkBackup, restoreBackup } from '../../src/server/app/backup/restore-backup.ts'
import { deleteStore } from '../../src/server/app/stores/delete-store.ts'
import { exportStore } from '../../src/server/app/stores/export-store.ts'
import { rowsOfStore } from '../../src/server/app/stores/store-rows.ts'
import { setSuspended } from '../../src/server/app/stores/suspend-store.ts'
import { resetPassword, teamOf } from '../../src/server/modules/identity/index.ts'
import { listStores } from '../../src/server/modules/reports/index.ts'
import { saveProviderKeys } from '../../src/server/modules/stores/index.ts'
import { loadImage, saveImage } from '../../src/server/platform/images/images.ts'
import { outcomeOf } from './support/client.ts'
import { createDatabase } from './support/database.ts'
import { openWorld } from './support/fuzz/world.ts'
import { connect } from './support/integrations.ts'
import { assertInvariants } from './support/invariants.ts'
import { SERVER_KEY } from './support/map-stand-ins.ts'
import { buy, by, payInSandbox } from './support/payments.ts'
import { registeredRoutes } from './support/routes.ts'
import { TestServer, useServer } from './support/server.ts'
import { openShop, PASSWORD, Shop, Staff } from './support/shop.ts'

const server = useServer({ secret: 'a secret of this server alone' })

const picture = (background: string) =>
  sharp({ create: { width: 8, height: 8, channels: 3, background } })
    .webp()
    .toBuffer()
const upload = async (staff: Staff, colour: string): Promise<string> =>
  (await staff.upload(uploadPhoto, await picture(colour))).json().data.hash

/** Every row and job as text, after its table's name. Counts and quotes under hashes lapse, and marks are random. */
async function rowsIn(of: TestServer): Promise<string[]> {
  const tables = (await of.query(
    `select tablename as name from pg_tables where schemaname = 'public'
     and tablename not in ('attempt_counts', 'courier_quotes', 'migrations', 'server_secrets', 'setup_marks')`,
  )) as { name: string }[]
  const reads = tables.map(({ name }) => `select '${name} ' || whole::text as row from ${name} whole`)
  const jobs = "select 'job ' || (state < 'completed') || name || data from pgboss.job"
  return ((await of.query([...reads, jobs].join(' union all '))) as { row: string }[])
    .map(({ row }) => row)
    .toSorted()
}

test('every table is known to belong to a store or to the server, and pictures are named where they are looked for', async () => {
  const { db } = server.services
  expect((await rowsOfStore(db, 1)).has('claim_pictures')).toBe(true)
  const doubtful = (await ownTables(db)).flatMap(({ name: table, columns }) =>
    columns
      .filter(
        ({ name, type }) => /text|json/.test(type) && /photo|logo|image|picture|icon|banner|cover/.test(name),
      )
      .filter(({ name }) => !/(^|_)(logo|photos?)$/.test(name))
      .map(({ name }) => `${table}.${name}`),
  )
  // An address at the gateway.
  expect(doubtful).toEqual(['payment_attempts.qr_picture'])
})

describe('a store that has traded beside another', () => {
  let withoutIt: string[]
  let shop: Shop
  let owner: Staff
  let shared: string
  let unused: string

  beforeAll(async () => {
    const { db } = server.services
    const neighbour = await openWorld(server)
    await server.query('update stores set logo = $1 where id = $2', [
      neighbour.photo,
      neighbour.shop.store.id,
    ])
    shared = await upload(neighbour.owner, 'red')
    // So that they do not run with the other store's.
    await server.query("update pgboss.job set start_after = '2999-01-01'")
    withoutIt = await rowsIn(server)

    ;({ shop, owner } = await openWorld(server))
    const { id } = shop.store
    await saveProviderKeys(server.services, id, 'google_maps', { server_key: SERVER_KEY })
    const older = await saveImage(db, await picture('navy'))
    await server.query('update products set photos = $1 where store_id = $2', [
      [older, await upload(owner, 'red')],
      id,
    ])
    unused = await upload(owner, 'lime')
    // A smaller copy, which must go wherever its picture does.
    await loadImage(db, older, 160)
  })

  test('is exported whole and alone, without passwords or keys, and trades on another server', async () => {
    const folder = await mkdtemp(join(tmpdir(), 'etalase-export-'))
    const database = await createDatabase()
    const other = await new TestServer().start(database)
    onTestFinished(async () => {
      await other.stop()
      await Promise.all([database.drop(), rm(folder, { recursive: true })])
    })
    const its = (await rowsIn(server)).filter(
      (row) => !withoutIt.includes(row) || row.startsWith(`images (${shared}`),
    )
    const file = join(folder, 'store')
    await setSuspended(server.services, shop.store.id, true)
    await exportStore(server.services.db, shop.area, createWriteStream(file))
    await restoreBackup(other.services, file, await checkBackup(file))
    await other.restart()

    const travels = (row: string) =>
      !/^(staff_logins|provider_keys|api_keys|webhook|keyed_writes|job false)/.test(row)
    const expected = its
      .filter(travels)
      .map((row) => (row.startsWith('staff ') ? row.replace(/"\$argon[^"]+"/, '') : row))
    const restored = await rowsIn(other)
    expect(restored.filter((row) => !row.includes('Suspended the store'))).toEqual(expected)
    expect(restored.join()).toContain(`images (${unused}`)

    const { db } = other.services
    const browser = new Staff(other)
    expect(
      outcomeOf(await browser.send(staffLogin, { body: { email: owner.email, password: PASSWORD } })),
    ).toBe('LOGIN_FAILED')
    const [person] = await teamOf(db, shop.store.id)
    const token = await db.transact((tx) =>
      resetPassword(tx, { name: 'test', store: shop.store }, person!, other.now),
    )
    await browser.call(choosePassword, { body: { token, password: PASSWORD } })
    const moved = new Shop(other, shop.store)
    const order = await (await moved.guest()).order([await moved.line('Americano')])
    expect((await browser.move(order, 'accept')).status_mark).toBe('processed')
    await assertInvariants(other)
  })

  test('is deleted to its last row, job and picture, and its neighbour is as it was', async () => {
    await deleteStore(server.services.db, shop.store)
    expect(await rowsIn(server)).toEqual([...withoutIt, `deleted_store_ids (${shop.area})`].toSorted())
    expect((await owner.refusal(getBoard)).tag).toBe('LOGIN_REQUIRED')
  })
})

test('a suspended store answers no call and shows no page, still books money, and comes back as it was', async () => {
  const [shop, neighbour] = [await openShop(server), await openShop(server)]
  const [owner, { shopper, order }] = [await shop.staff(), await buy(shop, by('OQ'))]
  const partner = await connect(owner)
  await setSuspended(server.services, shop.store.id, true)

  const admitted = []
  for (const { area, endpoint, name } of await registeredRoutes(server)) {
    if (!endpoint || area === 'open' || (area === 'console' && endpoint.access === 'public')) continue
    const knock = { ...endpoint, path: endpoint.path.replace(/:\w+/g, String(MAX_ID)) }
    const outcome =
      area === 'partner'
        ? (await partner.error(knock)).code
        : outcomeOf(await (area === 'shop' ? shopper : owner).send(knock))
    if (outcome !== 'STORE_SUSPENDED') admitted.push(name)
  }
  expect(admitted).toEqual(['POST /my-stores', 'POST /my-stores/switch'])
  const page = await server.deliver({ url: `/s/${shop.area}/?lang=id` })
  expect([page.statusCode, page.body]).toEqual([503, expect.stringContaining('sedang dinonaktifkan')])
  expect((await owner.call(getStaff, {})).data?.is_suspended).toBe(true)
  expect((await neighbour.product('Americano')).name).toBe('Americano')
  expect(await listStores(server.services.db, server.now, shop.area)).toMatchObject([
    { state: 'suspended', owners: [owner.email], orders_30_days: 1, open_orders: 1 },
  ])

  await payInSandbox(server, order)
  await setSuspended(server.services, shop.store.id, false)
  expect(await partner.news()).toHaveLength(1)
  expect((await shopper.reread(order)).status_mark).toBe('waiting_confirmation_resto')
  expect((await owner.move(order, 'accept')).status_mark).toBe('processed')
})
