import type { ChargeStatus, Decline, Refusal } from '../payments/gateway.ts'

/** Xendit uses the same codes for a request that it turns down and for a payment that fails later. */
const DECLINES: Record<string, Decline> = {
  INSUFFICIENT_BALANCE: 'no_funds',
  ACCOUNT_NOT_ACTIVATED: 'no_wallet',
  INVALID_ACCOUNT_DETAILS: 'no_wallet',
  INVALID_PAYMENT_DETAILS: 'no_wallet',
  ACCOUNT_ACCESS_BLOCKED: 'declined',
  USER_DID_NOT_AUTHORIZE: 'no_answer',
  USER_DEVICE_UNREACHABLE: 'no_answer',
  PAYMENT_AMOUNT_LIMITS_EXCEEDED: 'over_limit',
}

const REFUSALS: Record<string, Refusal['reason']> = {
  CHANNEL_NOT_ACTIVATED: 'not_activated',
  INVALID_MERCHANT_SETTINGS: 'not_activated',
  INVALID_MERCHANT_CREDENTIALS: 'not_activated',
  INVALID_API_KEY: 'bad_key',
  REQUEST_FORBIDDEN_ERROR: 'bad_key',
  API_VALIDATION_ERROR: 'bad_request',
  INVALID_VALUE_ERROR: 'bad_request',
}

/** A payment fails on the shopper's side, unless its code points to the merchant's account. */
export function failedPayment(code: string): ChargeStatus {
  const reason = REFUSALS[code]
  return reason
    ? { state: 'refused', refusal: { reason, code } }
    : { state: 'failed', decline: DECLINES[code] ?? 'declined' }
}

/** A request is turned down on the merchant's side, unless its code points to the shopper. */
export function refusedRequest(code: string): ChargeStatus {
  const decline = DECLINES[code]
  return decline
    ? { state: 'failed', decline }
    : { state: 'refused', refusal: { reason: REFUSALS[code] ?? 'other', code } }
}
