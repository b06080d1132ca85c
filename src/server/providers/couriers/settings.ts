/** Where Biteship answers, how long it is waited for, and the sandbox's pace. A store has no say in any. */
export interface CourierSettings {
  biteshipUrl: string
  timeoutMs: number
  /** From a sandbox booking to its delivery. */
  sandboxTripMs: number
}

export const COURIER_SETTINGS: CourierSettings = {
  biteshipUrl: 'https://api.biteship.com/v1',
  // Well inside the 20 s that the storefront waits, even when a gateway is called next.
  timeoutMs: 8000,
  sandboxTripMs: 120_000,
}
