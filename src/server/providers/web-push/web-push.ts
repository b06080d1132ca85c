import { createECDH, ECDH, hkdfSync } from 'node:crypto'
import { encrypt, getVapidHeaders, type VapidKeys } from 'web-push'
import { isPushService, type PushSettings } from './push-services.ts'

const CURVE = 'prime256v1'
const ENCODING = 'aes128gcm'
/** News of an order is of no use to a phone that was off for longer. */
const KEEP_SECONDS = 3600

interface Recipient {
  endpoint: string
  publicKey: string
  authSecret: string
}

interface Sender extends VapidKeys {
  /** Whom the push service may contact: an https or mailto address. */
  contact: string
}

/** `gone` will never work again, and `unavailable` may soon. */
type Delivery = 'sent' | 'gone' | 'refused' | 'unavailable'

/** Derived, so that every server has the same pair and none is stored. */
export function vapidKeys(secret: string): VapidKeys {
  const privateKey = Buffer.from(hkdfSync('sha256', secret, '', 'web push', 32))
  const pair = createECDH(CURVE)
  pair.setPrivateKey(privateKey)
  return { publicKey: pair.getPublicKey('base64url'), privateKey: privateKey.toString('base64url') }
}

export function isPublicKey(key: string): boolean {
  try {
    ECDH.convertKey(key, CURVE, 'base64url')
    return true
  } catch {
    return false
  }
}

export async function sendPush(
  settings: PushSettings,
  { contact, publicKey, privateKey }: Sender,
  recipient: Recipient,
  message: object,
): Promise<Delivery> {
  if (!isPushService(recipient.endpoint, settings)) return 'gone'
  const url = new URL(recipient.endpoint)
  const { cipherText } = encrypt(recipient.publicKey, recipient.authSecret, JSON.stringify(message), ENCODING)
  const response = await fetch(url, {
    method: 'POST',
    headers: {
      ...getVapidHeaders(url.origin, contact, publicKey, privateKey, ENCODING),
      'content-type': 'application/octet-stream',
      'content-encoding': ENCODING,
      ttl: String(KEEP_SECONDS),
      urgency: 'high',
    },
    body: new Uint8Array(cipherText),
    redirect: 'manual',
    signal: AbortSignal.timeout(settings.timeoutMs),
  }).catch(() => null)
  await response?.body?.cancel()
  if (!response || response.status === 429 || response.status >= 500) return 'unavailable'
  if (response.status === 404 || response.status === 410) return 'gone'
  return response.ok ? 'sent' : 'refused'
}
