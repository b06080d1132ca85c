import { is, nullable, number, optional, string, type } from 'superstruct'
import type { CodeMessage, CodeSender } from '../otp/code-sender.ts'
import { post, refused } from '../otp/post.ts'
import type { Reach } from '../provider.ts'
import type { TwilioKeys } from './provider.ts'

const Message = type({ sid: string(), status: string(), error_code: optional(nullable(number())) })
const Refusal = type({ code: number() })

export function twilioSender(keys: TwilioKeys, settings: Reach): CodeSender {
  const senderField = /^MG[0-9a-f]{32}$/i.test(keys.from) ? 'MessagingServiceSid' : 'From'
  return {
    name: 'twilio',
    async send(message) {
      const { status, reply } = await post({
        url: `${settings.url}/Accounts/${keys.account_sid}/Messages.json`,
        authorization: `Basic ${btoa(`${keys.account_sid}:${keys.auth_token}`)}`,
        timeoutMs: settings.timeoutMs,
        body: new URLSearchParams({
          To: message.phone,
          [senderField]: keys.from,
          Body: textOf(message),
          // Otherwise a dead code may wait in the queue for ten hours.
          ValidityPeriod: String(message.lifeSeconds),
        }),
      })
      if (!is(reply, Message)) throw refused(status, is(reply, Refusal) ? reply.code : undefined)
      if (['failed', 'undelivered'].includes(reply.status))
        throw refused(status, reply.error_code ?? undefined)
      return { code: message.code }
    },
  }
}

/** Telkomsel may block a code whose text does not name the brand. */
function textOf({ code, storeName, locale }: CodeMessage): string {
  return {
    en: `${code} is your ${storeName} code. Do not give it to anyone.`,
    id: `${code} adalah kode ${storeName} kamu. Jangan berikan ke siapa pun.`,
  }[locale]
}
