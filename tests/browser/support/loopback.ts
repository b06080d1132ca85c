import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'

/** A name for the loopback that browsers take for any plain-http site. The Playwright configuration maps it. */
export const INSECURE_HOST = 'warung.test'

export async function listen(answer: RequestListener) {
  const server = createServer(answer).listen(0, '127.0.0.1')
  await once(server, 'listening')
  return { port: (server.address() as AddressInfo).port, stop: () => server.close().closeAllConnections() }
}
