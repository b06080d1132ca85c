import { once } from 'node:events'
import type { Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { Biteship } from '../api/support/biteship.ts'
import { createOnPostgres } from '../api/support/database.ts'
import { Midtrans } from '../api/support/midtrans.ts'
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
export async function measureTradingDay(
  url: string,
  seed: number,
  events: number,
  only?: string,
): Promise<Figure[]> {
  const biteship = new Biteship()
  const gateways = [new Xendit(), new Midtrans()].filter(({ id }) => !only || id === only)
  for (const gateway of gateways) await gateway.listen()
  const database = await createOnPostgres(url)
  const server = await new TestServer().start(database, {
    secret: 'a secret of the benchmark',
    publicUrl: PUBLIC_URL,
    ...Object.fromEntries(gateways.map(({ id, settings }) => [id, settings])),
    biteship: { ...biteship.settings, url: `${await listen(biteship.http)}/v1` },
  })
  try {
    const { orders, payments, refunds, unreached } = await runTradingDay(
      { server, gateways, biteship },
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
    for (const { http } of [...gateways, biteship]) http.close()
  }
}
