import { on, once } from 'node:events'
import { onTestFinished } from 'vitest'
import { type ClientOptions, WebSocket } from 'ws'
import type { WireGrant } from '../../../src/contract/shop/realtime.ts'
import type { TestServer } from './server.ts'

export async function originOf({ app }: TestServer): Promise<string> {
  return app.server.listening ? app.listeningOrigin : app.listen({ host: '127.0.0.1', port: 0 })
}

/** A bare Pusher client on a real loopback connection, which reads its frames in order. */
export class LiveSocket {
  id = ''
  /** The close code. */
  readonly closed: Promise<number>
  readonly ws: WebSocket
  readonly #frames: AsyncIterator<Buffer[]>

  private constructor(ws: WebSocket) {
    this.ws = ws
    this.#frames = on(ws, 'message')
    this.closed = once(ws, 'close').then(([code]) => code)
    onTestFinished(() => ws.terminate())
  }

  static async dial(server: TestServer, path: string, options?: ClientOptions): Promise<LiveSocket> {
    return new LiveSocket(new WebSocket((await originOf(server)).replace('http', 'ws') + path, options))
  }

  static async open(server: TestServer, key: string, options?: ClientOptions): Promise<LiveSocket> {
    return LiveSocket.openAt(await originOf(server), key, options)
  }

  static async openAt(origin: string, key: string, options?: ClientOptions): Promise<LiveSocket> {
    const url = `${origin.replace('http', 'ws')}/live/app/${key}?protocol=7&client=js`
    const socket = new LiveSocket(new WebSocket(url, options))
    socket.id = JSON.parse((await socket.next()).data).socket_id
    return socket
  }

  async next(): Promise<{ event: string; channel?: string; data: string }> {
    return JSON.parse(String((await this.#frames.next()).value[0]))
  }

  send(event: string, data: object = {}): void {
    this.ws.send(JSON.stringify({ event, data }))
  }

  /** `ok`, or the error's code. */
  async subscribe({ channel, auth }: Partial<WireGrant>): Promise<string | number> {
    this.send('pusher:subscribe', { channel, auth })
    const answer = await this.next()
    const succeeded = answer.event === 'pusher_internal:subscription_succeeded' && answer.channel === channel
    return succeeded ? 'ok' : JSON.parse(answer.data).code
  }
}
