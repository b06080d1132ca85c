import type { WireOrder } from '../../../src/contract/shop/orders.ts'
import { type Cluster, until } from './cluster.ts'

/** The servers keep real time, so an order and its timers are moved into the past instead. */
export async function ageOrder(cluster: Cluster, { id }: WireOrder, minutes: number): Promise<void> {
  await cluster.query(
    `with aged as (update orders set moved_at = moved_at - $2 * interval '1 minute',
       answer_by = answer_by - $2 * interval '1 minute' where id = $1)
     update pgboss.job set start_after = start_after - $2 * interval '1 minute' where (data->>'orderId')::integer = $1`,
    [id, minutes],
  )
}

/** Half a minute passes for the jobs that are now marked as running. */
export async function ageRunningJobs(cluster: Cluster): Promise<void> {
  await cluster.query(
    "update pgboss.job set started_on = started_on - interval '30 seconds' where state = 'active'",
  )
}

/** Waits until no job is due or running, and skips only the pause before another try. */
export async function jobsDone(cluster: Cluster): Promise<void> {
  await until(async () => {
    await cluster.query(
      "update pgboss.job set start_after = now() where state = 'retry' and start_after > now()",
    )
    // A job may have failed since that statement, and be due later.
    const pending = "pgboss.job where state = 'retry' or (state <> 'completed' and start_after <= now())"
    return (await cluster.count(pending)) === 0
  })
}
