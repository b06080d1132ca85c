import { once } from 'node:events'
import type { Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { Biteship } from '../api/support/biteship.ts'
import { createOnPostgres } from '../api/support/database.ts'
import { PUBLIC_URL } from '../api/support/payments.ts'
import { TestServer } from '../api/support/server.ts'
import { Xendit } from '../api/support/xendit.ts'
import { runTradingDay } from '../api/trading-day/run.ts'
import type { Figure } from './rig/figures.ts'

async function listen(http: Server): Promise<string> {
  await once(http.listen(0, '127.0.0.1'), 'listening')
  return `http://127.0.0.1:${(http.address() as AddressInfo).port}`
}

/** It throws at the first departure from the model, so any figures at all mean that there was none. */
export async function measureTradingDay(url: string, seed: number, events: number): Promise<Figure[]> {
  const [xendit, biteship] = [new Xendit(), new Biteship()]
  const database = await createOnPostgres(url)
  const server = await new TestServer().start(database, {
    secret: 'a secret of the benchmark',
    publicUrl: PUBLIC_URL,
    xendit: { ...xendit.settings, url: await listen(xendit.http) },
    biteship: { ...biteship.settings, url: `${await listen(biteship.http)}/v1` },
  })
  try {
    const { orders, payments, refunds, unreached } = await runTradingDay(
      { server, xendit, biteship },
      seed,
      events,
    )
    const counted = (name: string, value: number): Figure => ({ name, value, unit: '', digits: 0 })
    return [
      { ...counted('Events that went as the model said', events), detail: `seed ${seed}` },
      counted('Orders', orders),
      counted('Payments', payments),
      counted('Refunds', refunds),
      {
        ...counted('States and outcomes never reached', unreached.length),
        limit: 0,
        detail: unreached.join(', '),
      },
    ]
  } finally {
    await server.stop()
    await database.drop()
    for (const { http } of [xendit, biteship]) http.close()
  }
}
