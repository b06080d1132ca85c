import { keyedHash } from '../secrets/tokens.ts'

/** An application, in Pusher's sense. The key is public. */
export interface Credentials {
  key: string
  secret: string | Buffer
}

export function sign({ secret }: Credentials, text: string): string {
  return keyedHash(secret, text, 'hex')
}

/** Admits one socket to one private channel. */
export function channelAuth(credentials: Credentials, socketId: string, channel: string): string {
  return `${credentials.key}:${sign(credentials, `${socketId}:${channel}`)}`
}
