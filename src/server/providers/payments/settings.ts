/** Where the gateway answers, how long it is waited for, and how often it may be called. A store has no say. */
export interface PaymentSettings {
  xenditUrl: string
  timeoutMs: number
  /** What Xendit allows an account at each endpoint. */
  callsPerMinute: { test: number; live: number }
}

export const PAYMENT_SETTINGS: PaymentSettings = {
  xenditUrl: 'https://api.xendit.co',
  // Changing payment makes two calls in a row, and the storefront waits 20 s.
  timeoutMs: 8000,
  callsPerMinute: { test: 60, live: 600 },
}
