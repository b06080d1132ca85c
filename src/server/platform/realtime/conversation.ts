import { randomInt } from 'node:crypto'
import type { WebSocket } from '@fastify/websocket'
import { is, optional, string, type, unknown } from 'superstruct'
import { MAX_CHANNELS_PER_SOCKET, ORDER_CHANGED } from '../../../contract/shop/realtime.ts'
import { matchesSecret } from '../secrets/tokens.ts'
import type { Hub, Subscriber } from './hub.ts'
import { parseAs } from '../parse-as.ts'
import type { RealtimeSettings } from './settings.ts'
import { channelAuth, type Credentials } from './signatures.ts'

/** Pusher's codes. A client stays away after 40xx, returns in a moment after 41xx, and at once after 42xx. */
export const CODES = {
  unknownApp: 4001,
  overQuota: 4004,
  unsupportedProtocol: 4007,
  noProtocol: 4008,
  unauthorized: 4009,
  unavailable: 4100,
  noPong: 4201,
} as const

/** A client pings after this much silence, which is how it finds that a phone's connection has died. */
const CLIENT_PING_SECONDS = 30
export const MAX_UNSENT_BYTES = 256 * 1024

const Frame = type({ event: string(), data: optional(unknown()) })
const Subscription = type({ channel: string(), auth: optional(string()) })

/** Speaks version 7 of Pusher's protocol with one admitted socket, until that closes. */
export function converse(
  socket: WebSocket,
  credentials: Credentials,
  hub: Hub,
  settings: RealtimeSettings,
): void {
  // Never repeated in practice, so a signature is of no use to another socket.
  const socketId = `${randomInt(2 ** 47)}.${randomInt(2 ** 47)}`
  const channels = new Set<string>()
  let silence: NodeJS.Timeout | undefined

  function send(event: string, data: object, channel?: string): void {
    if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate()
    else socket.send(JSON.stringify({ event, channel, data: JSON.stringify(data) }))
  }
  const tell: Subscriber = (channel) => send(ORDER_CHANGED, {}, channel)
  const refuse = (message: string, code: number | null = null): void =>
    send('pusher:error', { code, message })

  function subscribe(channel: string, auth = ''): void {
    if (!matchesSecret(auth, channelAuth(credentials, socketId, channel)))
      return refuse('The signature is not for this socket and channel.', CODES.unauthorized)
    if (!channels.has(channel) && channels.size >= MAX_CHANNELS_PER_SOCKET)
      return refuse(`A socket holds at most ${MAX_CHANNELS_PER_SOCKET} channels.`, CODES.overQuota)
    channels.add(channel)
    hub.join(channel, tell)
    send('pusher_internal:subscription_succeeded', {}, channel)
  }

  function unsubscribe(channel: string): void {
    channels.delete(channel)
    hub.leave(channel, tell)
  }

  function answer(text: string): void {
    const { event, data } = parseAs(Frame, text) ?? {}
    if (event === 'pusher:ping') send('pusher:pong', {})
    else if (event === 'pusher:subscribe' && is(data, Subscription)) subscribe(data.channel, data.auth)
    else if (event === 'pusher:unsubscribe' && is(data, Subscription)) unsubscribe(data.channel)
    else if (event !== 'pusher:pong') refuse('A client may only subscribe, unsubscribe, ping and pong.')
  }

  function watchSilence(): void {
    clearTimeout(silence)
    silence = setTimeout(() => {
      send('pusher:ping', {})
      silence = setTimeout(() => socket.close(CODES.noPong, 'No pong'), settings.pongMs)
    }, settings.idleMs)
  }

  socket.on('message', (bytes: Buffer) => {
    watchSilence()
    answer(bytes.toString())
  })
  socket.on('close', () => {
    clearTimeout(silence)
    channels.forEach(unsubscribe)
  })
  watchSilence()
  send('pusher:connection_established', { socket_id: socketId, activity_timeout: CLIENT_PING_SECONDS })
}

/** Does not wait for the client's goodbye, which a phone out of signal never sends. */
export function hangUp(socket: WebSocket, code: number, reason: string): void {
  socket.close(code, reason)
  socket.terminate()
}
