import { pattern, string, type } from 'superstruct'
import type { Endpoint } from '../endpoint.ts'
import { one, text } from '../fields.ts'

/** What the console's service worker is sent. */
export interface PushMessage {
  title: string
  body: string
  /** A second message with the same tag replaces the first. */
  tag: string
  lang: string
}

/** The server's VAPID key, in base64url. */
export const getPushKey = {
  method: 'GET',
  path: '/push',
  access: 'staff',
  reply: one(type({ public_key: string() })),
} satisfies Endpoint

/** The browser's `PushSubscription`. It lasts as long as this login, and is written to in this call's language. */
export const subscribeToPush = {
  method: 'PUT',
  path: '/push',
  access: 'staff',
  body: type({
    endpoint: text(1, 2000),
    keys: type({ p256dh: pattern(string(), /^[\w-]{87}=?$/), auth: pattern(string(), /^[\w-]{22}(==)?$/) }),
  }),
  reply: type({}),
} satisfies Endpoint

export const unsubscribeFromPush = {
  method: 'DELETE',
  path: '/push',
  access: 'staff',
  reply: type({}),
} satisfies Endpoint
