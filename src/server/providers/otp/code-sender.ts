import type { Locale } from '../../../domain/locale.ts'

export interface CodeMessage {
  /** In international form. */
  phone: string
  code: string
  storeName: string
  locale: Locale
  lifeSeconds: number
}

export interface Delivery {
  /** The code that the shopper will have. A provider may pick its own. */
  code: string
  /** For a missed call: the calling number, up to the code. */
  callerPrefix?: string
}

/** One way of getting a code to a phone. */
export interface CodeSender {
  name: 'whatsapp' | 'twilio' | 'citcall' | 'sandbox'
  /** Rejects with a `DeliveryError`. */
  send(message: CodeMessage): Promise<Delivery>
}

/** Safe to log: it holds statuses and error numbers, never the provider's words, which may quote the phone. */
export class DeliveryError extends Error {}

/** Well inside the 20 s that the storefront waits. */
export const CODE_TIMEOUT_MS = 10_000
