import { createHash, createHmac } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { afterAll, beforeAll } from 'vitest'
import { DEFAULT_SETTINGS } from '../../../src/server/providers/registry.ts'

export const PUSHER_KEYS = { app_id: '3', key: 'pusher-key', secret: 'pusher-secret-51e', cluster: 'ap1' }

export const signAsPusher = (message: string): string =>
  createHmac('sha256', PUSHER_KEYS.secret).update(message).digest('hex')

/** Pusher's HTTP API on loopback. It refuses a trigger that departs from the documentation. */
class HostedPusher {
  readonly settings = { ...DEFAULT_SETTINGS.pusher, url: '', timeoutMs: 60_000 }
  readonly triggers: { name: string; channels: string[]; data: string }[] = []
  now = Date.now

  readonly http = createServer((request, response) => {
    void text(request).then((body) => response.writeHead(this.#answer(request, body)).end('{}'))
  })

  #answer({ method, url = '', headers }: IncomingMessage, body: string): number {
    const { pathname, searchParams } = new URL(url, 'http://127.0.0.1')
    const isRead = `${method} ${pathname}` === 'GET /ap1/apps/3/channels'
    if (!isRead && `${method} ${pathname}` !== 'POST /ap1/apps/3/events') return 404
    const { auth_signature: signature, ...query } = Object.fromEntries(searchParams)
    const pairs = Object.entries(query).map((pair) => pair.join('='))
    const signed =
      signature ===
        signAsPusher(`${method}\n${pathname.replace('/ap1', '')}\n${pairs.toSorted().join('&')}`) &&
      query.auth_key === PUSHER_KEYS.key &&
      query.auth_version === '1.0' &&
      query.body_md5 === (isRead ? undefined : createHash('md5').update(body).digest('hex')) &&
      Math.abs(Number(query.auth_timestamp) - this.now() / 1000) <= 600
    if (!signed) return 401
    if (isRead) return 200
    const trigger = JSON.parse(body)
    const wellFormed =
      headers['content-type'] === 'application/json' &&
      typeof trigger.data === 'string' &&
      trigger.channels.every((channel: string) => /^[\w=@,.;-]{1,164}$/.test(channel))
    if (!wellFormed) return 400
    this.triggers.push(trigger)
    return 200
  }
}

export function useHostedPusher(): HostedPusher {
  const pusher = new HostedPusher()
  const { http, settings } = pusher
  beforeAll(async () => {
    await once(http.listen(0, '127.0.0.1'), 'listening')
    settings.url = `http://127.0.0.1:${(http.address() as AddressInfo).port}/{cluster}`
  })
  afterAll(() => {
    http.close()
    http.closeAllConnections()
  })
  return pusher
}
