import { once } from 'node:events'
import { get, type IncomingMessage } from 'node:http'
import { connect } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { setTimeout as pause } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { withProcess } from './rig/built-server.ts'
import { type Figure, median, rateFigure } from './rig/figures.ts'
import { MENU_PATH, type TradingStore, withTradingStore } from './rig/trading-store.ts'

const TARGET = 0.25
const CONNECTIONS = 50
const ROUNDS = 3
const ROUND_MS = 3000
const ORDERS_A_SECOND = 10

export function measurePages(serverUrl: string): Promise<Figure[]> {
  return withTradingStore(serverUrl, async (store) => {
    const { port } = store.server
    const asked = get({ host: '127.0.0.1', port, path: MENU_PATH, headers: { 'accept-encoding': 'br' } })
    const body = await buffer(((await once(asked, 'response')) as [IncomingMessage])[0])
    const program = fileURLToPath(new URL('rig/bare-fastify.mjs', import.meta.url))

    return withProcess([program], { BODY: body.toString('base64') }, async (bare) => {
      const rounds: Record<'bare' | 'quiet' | 'trading', number>[] = []
      // The first round warms both servers.
      while (rounds.length <= ROUNDS) {
        rounds.push({
          bare: await pagesPerSecond(bare.port),
          quiet: await pagesPerSecond(port),
          trading: await whileTrading(store, () => pagesPerSecond(port)),
        })
      }
      const rateOf = (kind: 'bare' | 'quiet' | 'trading') =>
        median(rounds.slice(1).map((round) => round[kind]))
      return [
        {
          ...rateFigure('Catalogue pages, against bare Fastify', rateOf('quiet'), rateOf('bare')),
          floor: TARGET,
        },
        rateFigure(`The same, with ${ORDERS_A_SECOND} orders a second`, rateOf('trading'), rateOf('bare')),
      ]
    })
  })
}

async function whileTrading(store: TradingStore, measure: () => Promise<number>): Promise<number> {
  const orders = await store.prepareOrders((ROUND_MS / 1000) * ORDERS_A_SECOND)
  const placing = orders.map((place, index) => pause((index * 1000) / ORDERS_A_SECOND).then(place))
  return (await Promise.all([measure(), Promise.all(placing)]))[0]
}

/** Over plain sockets: a whole HTTP client would take so much of the processor that the bare server looked slow. */
async function pagesPerSecond(port: number): Promise<number> {
  const request = `GET ${MENU_PATH} HTTP/1.1\r\nhost: localhost\r\naccept-encoding: br\r\n\r\n`
  const end = performance.now() + ROUND_MS
  let pages = 0

  function keepAsking(): Promise<unknown> {
    const socket = connect(port, '127.0.0.1').setEncoding('latin1')
    let received = ''
    socket.write(request)
    socket.on('data', (part: string) => {
      received += part
      const bodyStart = received.indexOf('\r\n\r\n') + 4
      const length = Number(/content-length: (\d+)/.exec(received)?.[1])
      if (bodyStart < 4 || received.length < bodyStart + length) return
      if (!received.startsWith('HTTP/1.1 200')) return void socket.destroy(new Error(received))
      received = ''
      if (performance.now() > end) return void socket.end()
      pages++
      socket.write(request)
    })
    return once(socket, 'close')
  }
  await Promise.all(Array.from({ length: CONNECTIONS }, keepAsking))
  return pages / (ROUND_MS / 1000)
}
