/** Where the gateway answers, and how long it is waited for. A store has no say in either. */
export interface PaymentSettings {
  xenditUrl: string
  timeoutMs: number
}

export const PAYMENT_SETTINGS: PaymentSettings = {
  xenditUrl: 'https://api.xendit.co',
  // Changing payment makes two calls in a row, and the storefront waits 20 s.
  timeoutMs: 8000,
}
