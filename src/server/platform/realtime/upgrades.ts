import { createServer, type IncomingMessage, type Server } from 'node:http'
import type { Duplex } from 'node:stream'

/**
 * Returns a server that never listens, and that is handed the WebSocket upgrades for `path`. Node gives up
 * parsing any request with an `Upgrade` header once somebody listens for them, and some HTTP clients offer
 * `h2c` on every call, so the others are put back without it.
 */
export function upgradesAt(server: Server, path: RegExp): Server {
  const receiver = createServer()
  server.on('upgrade', (request: IncomingMessage, socket: Duplex, rest: Buffer) => {
    const { method, url = '', headers } = request
    if (method === 'GET' && path.test(url) && headers.upgrade?.toLowerCase() === 'websocket') {
      if (!receiver.emit('upgrade', request, socket, rest)) socket.destroy()
    } else {
      socket.unshift(Buffer.concat([headWithoutUpgrade(request), rest]))
      server.emit('connection', socket)
    }
  })
  return receiver
}

function headWithoutUpgrade({ method, url, httpVersion, headersDistinct }: IncomingMessage): Buffer {
  const lines = Object.entries(headersDistinct)
    .filter(([name]) => name !== 'upgrade')
    .flatMap(([name, values = []]) => values.map((value) => `${name}: ${value}`))
  return Buffer.from([`${method} ${url} HTTP/${httpVersion}`, ...lines, '', ''].join('\r\n'), 'latin1')
}
