import { expect, test } from 'vitest'
import { MOMENTARILY } from '../../.ci/programs.mjs'
import { useCluster } from './support/cluster.ts'
import { ageOrder, ageRunningJobs, jobsDone } from './support/time.ts'
import { openBakery, Trade } from './support/trade.ts'

const cluster = useCluster()
cluster.nodeFlags = MOMENTARILY

test('through 20 kills under load, every acknowledged order exists exactly once, and timers resume', async () => {
  let pair = await cluster.servePair()
  const shop = await openBakery(cluster.sendTo(...pair), 1000)
  const guest = await shop.guest()
  const unanswered = await guest.order([await shop.line('Bread')])
  const trade = new Trade(shop)

  // In each rush the shoppers first turn to the other server, and then have none until both are back.
  for (let rush = 0; rush < 10; rush++) {
    const [first, second] = pair
    await trade.rush({
      [1 + rush]: () => first.stop('SIGKILL'),
      [11 + rush]: async () => {
        await second.stop('SIGKILL')
        cluster.sendTo(...(pair = await cluster.servePair()))
      },
    })
  }
  await ageOrder(cluster, unanswered, 30)
  await ageRunningJobs(cluster)
  await jobsDone(cluster)

  expect(trade.resent).toBeGreaterThanOrEqual(20)
  await trade.assertResendingChangesNothing()
  await trade.assertEachExistsOnce(cluster)
  expect(await guest.reread(unanswered)).toMatchObject({ status_mark: 'cancelled', cancelled_by: 'system' })
  expect(await shop.stockOf('Bread', 'kilat')).toEqual({ stock: 1000, held: 240 })
})
