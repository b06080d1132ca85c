import { enums, type Infer, integer, nullable, string, type } from 'superstruct'
import { flag, numeric, one, text } from '../fields.ts'

/** 1 is SMS, 2 a missed call and 3 WhatsApp. */
export const AnyChannel = numeric(enums([1, 2, 3]))

/** For a code that opens an account or sets its password. A missed call's four digits are too few for that. */
export const MessageChannel = numeric(enums([1, 3]))

export const code = text(1, 12)

export const WireSentCode = type({
  phone: string(),
  detail: type({
    use_otp_type: enums([1, 2, 3]),
    /** The same instant twice, with its offset. */
    expiry_date: string(),
    expiry_date_ext: string(),
    /** Seconds, so that a countdown need not trust the device's clock. */
    expires_in: integer(),
    /** For a missed call: the calling number without its last four digits, which are the code. */
    caller_prefix: nullable(string()),
    /** The code itself, only in the sample store. */
    sandbox_code: nullable(string()),
    /** Nothing was sent, because the store is in test mode and has no keys for the channel. Its staff see the code. */
    in_console: flag,
  }),
})
export type WireSentCode = Infer<typeof WireSentCode>

export const sentCode = one(WireSentCode)
