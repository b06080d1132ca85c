import type { CodeChannel } from '../../../../domain/code-channels.ts'
import { countAttempt } from '../../../platform/rate-limits/rate-limits.ts'
import { citcallSender } from '../../../providers/citcall/sender.ts'
import type { CodeSender } from '../../../providers/otp/code-sender.ts'
import { sandboxSender } from '../../../providers/sandbox/sender.ts'
import { twilioSender } from '../../../providers/twilio/sender.ts'
import { whatsappSender } from '../../../providers/whatsapp/sender.ts'
import type { Services } from '../../services.ts'
import { readProviderKeys, type Store } from '../../stores/index.ts'
import { countRecipient } from '../whatsapp/allowance.ts'

/** The ways that a store can send a code, the most used first. */
export async function codeSenders(services: Services, store: Store): Promise<Map<CodeChannel, CodeSender>> {
  const { whatsapp, twilio, citcall } = await readProviderKeys(services, store.id)
  const { config } = services
  const senders = new Map<CodeChannel, CodeSender>()
  const offer = (channel: CodeChannel, sender: CodeSender | undefined): void => {
    if (sender) senders.set(channel, sender)
    else if (store.mode === 'test') senders.set(channel, sandboxSender(channel))
  }
  const countCall = (phone: string): Promise<number> =>
    countAttempt(services, { key: ['missed-calls', store.id, phone], max: Infinity, minutes: 30 })
  offer(
    3,
    whatsapp &&
      whatsappSender(whatsapp, config.whatsapp, (phone) => countRecipient(services, whatsapp, phone)),
  )
  offer(1, twilio && twilioSender(twilio, config.twilio))
  offer(2, citcall && citcallSender(citcall, config.citcall, countCall))
  return senders
}
