import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { buildApp } from '../../src/server/app/app.ts'
import { getSocketAddress, grantTrackedOrder, ORDER_CHANGED } from '../../src/contract/shop/realtime.ts'
import { rowsOf } from '../../src/server/platform/db/database.ts'
import { startJobs } from '../../src/server/app/jobs.ts'
import { putEmptyClusterIn } from '../api/support/database.ts'
import { assertInvariants } from '../api/support/invariants.ts'
import { LiveSocket } from '../api/support/live-socket.ts'
import { Run } from '../package/support/run.ts'
import { Cluster, until, useCluster } from './support/cluster.ts'
import { ageOrder, ageRunningJobs, jobsDone } from './support/time.ts'
import { crowdAt, openBakery, Trade } from './support/trade.ts'

const cluster = useCluster()
afterEach(() => Run.killAll())

test('a job stays with a slow server, and runs again on another when that one dies', async () => {
  const slow = await cluster.serve()
  const shop = await openBakery(cluster.sendTo(slow), 5)
  const guest = await shop.guest()
  const order = await guest.order([await shop.line('Bread')])
  await jobsDone(cluster)
  const { db, jobs } = cluster.services
  const job = `pgboss.job where name = 'accept-order' and data->>'orderId' = '${order.id}'`
  await cluster.query('update outlets set accepts_by_itself = true where store_id = $1', [shop.store.id])

  // The job waits for this lock for as long as the test likes.
  await db.transact(async (lock) => {
    await lock.executeSql('select from orders where id = $1 for update', [order.id])
    await db.transact((tx) => jobs.enqueue(tx, 'accept-order', { orderId: order.id }, Date.now()))
    await until(() => cluster.count(`${job} and state = 'active'`))
    const [{ taken }] = await rowsOf<{ taken: string }>(db, `select started_on::text as taken from ${job}`)
    await until(() => cluster.count(`${job} and started_on > $1`, [taken]))
    cluster.sendTo(await cluster.serve())
    expect(await cluster.count(`${job} and state = 'active' and retry_count = 0`)).toBe(1)
    await slow.stop('SIGKILL')
  })
  await ageRunningJobs(cluster)
  await jobsDone(cluster)

  expect((await guest.reread(order)).status_mark).toBe('processed')
  expect(await cluster.count(`${job} and state = 'completed' and retry_count = 1`)).toBe(1)
})

test('servers outlive a crash of PostgreSQL under load, with their orders, sockets, timers and wake-ups', async () => {
  const [first, second] = await cluster.servePair()
  const shop = await openBakery(cluster.sendTo(first, second), 100)
  const [guest, staff, bread] = [await shop.guest(), await shop.staff(), await shop.line('Bread')]
  const [watched, unanswered] = [await guest.order([bread]), await guest.order([bread])]
  const { key } = (await shop.call(getSocketAddress, {})).data
  const socket = await LiveSocket.openAt(second.origin, key)
  const body = { socket_id: socket.id, tracking_token: watched.tracking_token! }
  expect(await socket.subscribe((await shop.call(grantTrackedOrder, { body })).data)).toBe('ok')
  const health = () =>
    Promise.all([first, second].map(async ({ origin }) => (await fetch(`${origin}/healthz`)).status))

  const trade = new Trade(shop)
  await trade.rush({
    8: async () => {
      cluster.postgres.crash()
      expect(await health()).toEqual([503, 503])
      cluster.postgres.start()
      const listeners = `pg_stat_activity where query = 'listen "etalase_jobs"'`
      // The test's own idle connections died too, and each fails once.
      await until(async () => (await cluster.count(listeners).catch(() => 0)) === 2)
    },
  })
  expect(await health()).toEqual([200, 200])

  // It may have missed something, so it is told to look.
  expect((await socket.next()).event).toBe(ORDER_CHANGED)
  cluster.sendTo(first)
  await staff.move(watched, 'accept')
  expect((await socket.next()).event).toBe(ORDER_CHANGED)

  await ageOrder(cluster, unanswered, 30)
  await ageRunningJobs(cluster)
  await jobsDone(cluster)
  await trade.assertResendingChangesNothing()
  await trade.assertEachExistsOnce(cluster)
  expect((await guest.reread(unanswered)).status_mark).toBe('cancelled')
  expect(await Promise.all([first.stop('SIGTERM'), second.stop('SIGTERM')])).toEqual([0, 0])
})

test('the embedded database, killed under load, keeps every acknowledged order and its timers', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'etalase-killed-'))
  onTestFinished(() => rm(folder, { recursive: true }))
  await putEmptyClusterIn(folder)
  const embedded = Object.assign(new Cluster(), { variables: { ETALASE_DATA: folder } })
  await embedded.connect()
  const shop = await openBakery(embedded, 100)
  // Making members takes the database, which a running server keeps to itself. So they come through an app in here.
  const app = await buildApp(embedded.services)
  const inProcess = vi.spyOn(embedded, 'deliver').mockImplementation((request) => app.inject(request))
  const crowd = await crowdAt(shop)
  inProcess.mockRestore()
  await app.close()
  await embedded.disconnect()

  let server = await embedded.serve()
  embedded.sendTo(server)
  const guest = await shop.guest()
  const unanswered = await guest.order([await shop.line('Bread')])
  const trade = new Trade(shop)
  const kill = async () => {
    await server.stop('SIGKILL')
    expect(server.stderr).not.toContain('damaged')
    embedded.sendTo((server = await embedded.serve()))
  }
  await trade.rush({ 3: kill, 14: kill }, crowd)
  await server.stop('SIGKILL')

  await embedded.connect()
  await ageOrder(embedded, unanswered, 30)
  await ageRunningJobs(embedded)
  await startJobs(embedded.services)
  await jobsDone(embedded)
  expect(trade.resent).toBeGreaterThanOrEqual(2)
  await trade.assertEachExistsOnce(embedded)
  expect(await embedded.count("orders where id = $1 and state = 'cancelled'", [unanswered.id])).toBe(1)
  await assertInvariants(embedded)
  await embedded.disconnect()
})
