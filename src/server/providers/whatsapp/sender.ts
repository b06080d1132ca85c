import { array, is, nonempty, number, string, type } from 'superstruct'
import type { CodeSender } from '../otp/code-sender.ts'
import { post, refused } from '../otp/post.ts'
import type { Reach } from '../provider.ts'
import type { WhatsappKeys } from './provider.ts'

const Accepted = type({ messages: nonempty(array(type({ id: string() }))) })
const Refusal = type({ error: type({ code: number() }) })

export function whatsappSender(
  keys: WhatsappKeys,
  settings: Reach,
  countRecipient: (phone: string) => Promise<void>,
): CodeSender {
  return {
    name: 'whatsapp',
    async send({ phone, code }) {
      await countRecipient(phone)
      const parameters = textParameters(code)
      await sendTemplate(keys, settings, phone, {
        name: keys.template,
        // An authentication template takes the code twice, and calls even a copy button a `url`.
        components: [
          { type: 'body', parameters },
          { type: 'button', sub_type: 'url', index: '0', parameters },
        ],
      })
      return { code }
    },
  }
}

export function textParameters(...texts: string[]): object[] {
  return texts.map((text) => ({ type: 'text', text }))
}

/** WhatsApp Cloud API. The wording is the approved template's. Rejects with a `DeliveryError`. */
export async function sendTemplate(
  keys: WhatsappKeys,
  settings: Reach,
  phone: string,
  template: { name: string; components: object[] },
): Promise<void> {
  const { status, reply } = await post({
    url: `${settings.url}/${keys.phone_number_id}/messages`,
    authorization: `Bearer ${keys.access_token}`,
    timeoutMs: settings.timeoutMs,
    body: {
      messaging_product: 'whatsapp',
      to: phone,
      type: 'template',
      template: { ...template, language: { code: keys.language } },
    },
  })
  if (!is(reply, Accepted)) throw refused(status, is(reply, Refusal) ? reply.error.code : undefined)
}
