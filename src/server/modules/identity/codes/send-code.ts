import { randomInt } from 'node:crypto'
import { toFlag } from '../../../../contract/fields.ts'
import type { WireSentCode } from '../../../../contract/shop/codes.ts'
import { CODE_CHANNELS, type CodeChannel, type MessageChannel } from '../../../../domain/code-channels.ts'
import type { Locale } from '../../../../domain/locale.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { countIfAllowed, forgiveAttempt } from '../../../platform/rate-limits/rate-limits.ts'
import { randomToken } from '../../../platform/secrets/tokens.ts'
import {
  type CodeMessage,
  type CodeSender,
  type Delivery,
  DeliveryError,
} from '../../../providers/otp/code-sender.ts'
import type { Services } from '../../services.ts'
import type { Caller, Store } from '../../stores/index.ts'
import { type CodeUse, storeCode } from './codes.ts'
import { dailyCaps, gapBetweenSends } from './send-limits.ts'
import { codeSenders } from './senders.ts'
import { sealTestCode } from './test-codes.ts'

interface CodeRequest extends CodeUse {
  phone: string
  memberId: number | null
  channel: CodeChannel
  locale: Locale
}

interface Sending {
  store: Store
  request: CodeRequest
  sender: CodeSender
  message: CodeMessage
}

/** Waits for the provider, and reports its failure. The older code stays good until a newer has gone out. */
export async function sendCode(
  services: Services,
  caller: Caller,
  request: CodeRequest,
): Promise<WireSentCode> {
  const sending = await admit(services, caller, request)
  const delivery = await deliver(services, sending)
  if (!delivery) {
    await forgiveAttempt(services, gapBetweenSends(caller, request.purpose, request.phone))
    throw new ApiError('CODE_NOT_SENT')
  }
  const expiresAt = await keep(services, sending, delivery.code)
  return toWireSentCode(sending, delivery, expiresAt)
}

/**
 * For a phone that anybody may type. The provider is not waited for, since its delay or failure would show that
 * the phone has an account. A phone without one is sent nothing, and gets a stored code that no digits match.
 */
export async function sendCodeDiscreetly(
  services: Services,
  caller: Caller,
  request: CodeRequest & { channel: MessageChannel },
): Promise<WireSentCode> {
  const sending = await admit(services, caller, request)
  const { code } = sending.message
  const isMember = request.memberId !== null
  const expiresAt = await keep(services, sending, isMember ? code : null)
  if (isMember) void deliver(services, sending)
  return toWireSentCode(sending, { code }, expiresAt)
}

async function admit(services: Services, caller: Caller, request: CodeRequest): Promise<Sending> {
  const { purpose, phone, channel, locale } = request
  const sender = (await codeSenders(services, caller.store)).get(channel)
  if (!sender) throw new ApiError('CHANNEL_NOT_AVAILABLE')
  await countIfAllowed(services, [...dailyCaps(caller, phone), gapBetweenSends(caller, purpose, phone)])
  const { length } = CODE_CHANNELS[channel]
  const code = String(randomInt(10 ** length)).padStart(length, '0')
  const message = { phone, code, storeName: caller.store.name, locale, lifeSeconds: lifeSecondsOf(purpose) }
  return { store: caller.store, request, sender, message }
}

/** Null when it failed. */
async function deliver({ log }: Services, { store, sender, message }: Sending): Promise<Delivery | null> {
  try {
    return await sender.send(message)
  } catch (error) {
    const reason = error instanceof DeliveryError ? error.message : 'unexpected fault'
    log.error({ storeId: store.id, provider: sender.name, reason }, 'code not sent')
    return null
  }
}

/** Returns when the code expires. With no code, it keeps one that no digits match. */
async function keep(
  services: Services,
  { store, request, sender }: Sending,
  code: string | null,
): Promise<Date> {
  const { purpose, subject, phone, memberId } = request
  const sentAt = new Date(services.clock())
  const expiresAt = new Date(sentAt.getTime() + lifeSecondsOf(purpose) * 1000)
  const sealedCode = code && sender.name === 'sandbox' ? sealTestCode(services, store.id, code) : null
  const details = { storeId: store.id, purpose, subject, phone, memberId, sealedCode, sentAt, expiresAt }
  await storeCode(services, details, code ?? randomToken())
  return expiresAt
}

function lifeSecondsOf(purpose: CodeUse['purpose']): number {
  return purpose === 'change_phone' ? 120 : 180
}

function toWireSentCode(
  { store, request, sender, message }: Sending,
  delivery: Delivery,
  expiresAt: Date,
): WireSentCode {
  const isUnsent = sender.name === 'sandbox'
  return {
    phone: message.phone,
    detail: {
      use_otp_type: request.channel,
      expiry_date: expiresAt.toISOString(),
      expiry_date_ext: expiresAt.toISOString(),
      expires_in: message.lifeSeconds,
      caller_prefix: delivery.callerPrefix ?? null,
      sandbox_code: isUnsent && store.isSample ? delivery.code : null,
      in_console: toFlag(isUnsent),
    },
  }
}
