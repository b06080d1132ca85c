import { createHmac, hkdfSync } from 'node:crypto'

/** An application, in Pusher's sense. The key is public. */
export interface Credentials {
  key: string
  secret: string | Buffer
}

/** On the server's own socket each store is an application, and its id is the key. */
export function ownCredentials(serverSecret: string, store: { id: number; urlId: string }): Credentials {
  const secret = Buffer.from(hkdfSync('sha256', serverSecret, '', `realtime ${store.id}`, 32))
  return { key: store.urlId, secret }
}

export function sign({ secret }: Credentials, text: string): string {
  return createHmac('sha256', secret).update(text).digest('hex')
}

/** Admits one socket to one private channel. */
export function channelAuth(credentials: Credentials, socketId: string, channel: string): string {
  return `${credentials.key}:${sign(credentials, `${socketId}:${channel}`)}`
}
