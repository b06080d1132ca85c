import { is, literal, type } from 'superstruct'
import { hasTag } from '../../../../contract/api-error.ts'
import type { WireSentCode } from '../../../../contract/shop/codes.ts'
import type { CodeChannel } from '../../../../domain/code-channels.ts'

export interface SentCode {
  channel: CodeChannel
  phone: string
  secondsToLive: number
  /** For a missed call: the calling number, less the four digits that are the code. */
  callerPrefix: string | null
  sandboxCode: string | null
  /** Nothing was sent, and the store's staff have the code. */
  isInConsole: boolean
}

export function needsNewCode(error: unknown): boolean {
  return hasTag(error, 'CODE_INVALID') && is(error.data, type({ needs_new_code: literal(true) }))
}

export function toSentCode({ data: { phone, detail } }: { data: WireSentCode }): SentCode {
  return {
    channel: detail.use_otp_type,
    phone,
    secondsToLive: detail.expires_in,
    callerPrefix: detail.caller_prefix,
    sandboxCode: detail.sandbox_code,
    isInConsole: detail.in_console === 1,
  }
}
