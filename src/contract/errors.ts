import {
  array,
  type Infer,
  integer,
  nullable,
  optional,
  record,
  string,
  type,
  union,
  unknown,
} from 'superstruct'

/** Each `error_tagging` with its HTTP status. Clients branch on the tag, never on the message. */
export const ERROR_STATUS = {
  INVALID_REQUEST: 400,
  TOKEN_INVALID: 401,
  TOKEN_EXPIRED: 401,
  LOGIN_FAILED: 401,
  LOGIN_REQUIRED: 401,
  FORBIDDEN: 403,
  ORIGIN_NOT_ALLOWED: 403,
  PHONE_UNVERIFIED: 403,
  NOT_FOUND: 404,
  STORE_NOT_FOUND: 404,
  OUTLET_NOT_FOUND: 404,
  PRODUCT_NOT_FOUND: 404,
  ORDER_NOT_FOUND: 404,
  INVITE_NOT_FOUND: 404,
  ADDRESS_NOT_FOUND: 404,
  PLACE_NOT_FOUND: 404,
  VOUCHER_NOT_FOUND: 404,
  TERMS_NOT_FOUND: 404,
  REFUND_NOT_FOUND: 404,
  ORDER_NOT_CANCELLABLE: 406,
  ORDER_STATE_CONFLICT: 409,
  EMAIL_TAKEN: 409,
  PHONE_TAKEN: 409,
  ORDERS_UNDER_WAY: 409,
  REGISTRATION_EXPIRED: 410,
  IDEMPOTENCY_KEY_REUSED: 409,
  TOTAL_CHANGED: 409,
  STOCK_NOT_ENOUGH: 409,
  CART_INVALID: 409,
  OUTLET_CLOSED: 409,
  DISCOUNT_VOUCHER_INVALID: 409,
  ERR_TRX_NOT_ACCEPT_FREE_SHIPPING: 409,
  DISCOUNT_MAX_DISTANCE: 409,
  PICKUP_TIME_INVALID: 409,
  ORDER_NOT_PAYABLE: 409,
  BODY_TOO_LARGE: 413,
  PHOTO_TOO_LARGE: 413,
  INVALID_PHOTO: 422,
  INVALID_PHONE: 422,
  INVALID_EMAIL: 422,
  SAME_PHONE: 422,
  WEAK_PASSWORD: 422,
  WRONG_PASSWORD: 422,
  CODE_INVALID: 422,
  CHANNEL_NOT_AVAILABLE: 422,
  INVALID_REGION: 422,
  TOO_MANY_ADDRESSES: 422,
  SHIPPING_NOT_CHOSEN: 422,
  SHIPPING_NOT_AVAILABLE: 422,
  PAYMENT_NOT_AVAILABLE: 422,
  TOO_MANY_OPEN_ORDERS: 429,
  TOO_MANY_REQUESTS: 429,
  SERVER_ERROR: 500,
  CODE_NOT_SENT: 502,
  MAPS_UNAVAILABLE: 502,
  COURIER_UNAVAILABLE: 502,
  GATEWAY_UNAVAILABLE: 502,
  UNAVAILABLE: 503,
} as const

export type ErrorTag = keyof typeof ERROR_STATUS

export const ErrorEnvelope = type({
  error: type({
    status_code: integer(),
    error_tagging: optional(nullable(string())),
    /** A sentence, or one for each faulty field. */
    error: optional(union([string(), record(string(), union([string(), array(string())]))])),
    message: optional(string()),
    data: optional(unknown()),
    redirect_url: optional(nullable(string())),
  }),
})
export type ErrorEnvelope = Infer<typeof ErrorEnvelope>

/** The `data` of `CART_INVALID` and `STOCK_NOT_ENOUGH`: every faulty line, by its place in `items`. */
export const LineFaults = type({
  lines: array(type({ index: integer(), reason: string(), message: string(), left: optional(integer()) })),
})
export type LineFaults = Infer<typeof LineFaults>
