import type { CodeChannel } from '../../../domain/code-channels.ts'
import { readProviderKeys } from '../../modules/stores/provider-keys/provider-keys.ts'
import { countAttempt } from '../../platform/rate-limits/rate-limits.ts'
import type { Store } from '../../modules/stores/stores.ts'
import { countRecipient } from '../../modules/identity/whatsapp/allowance.ts'
import type { Services } from '../../modules/services.ts'
import { citcallSender } from '../citcall/sender.ts'
import type { CodeSender } from './code-sender.ts'
import { sandboxSender } from '../sandbox/sender.ts'
import { twilioSender } from '../twilio/sender.ts'
import { whatsappSender } from '../whatsapp/sender.ts'

/** The ways that a store can send a code, the most used first. */
export async function codeSenders(services: Services, store: Store): Promise<Map<CodeChannel, CodeSender>> {
  const { whatsapp, twilio, citcall } = await readProviderKeys(services, store.id)
  const settings = services.config.codeProviders
  const senders = new Map<CodeChannel, CodeSender>()
  const offer = (channel: CodeChannel, sender: CodeSender | undefined): void => {
    if (sender) senders.set(channel, sender)
    else if (store.mode === 'test') senders.set(channel, sandboxSender(channel))
  }
  const countCall = (phone: string): Promise<number> =>
    countAttempt(services, { key: ['missed-calls', store.id, phone], max: Infinity, minutes: 30 })
  offer(
    3,
    whatsapp && whatsappSender(whatsapp, settings, (phone) => countRecipient(services, whatsapp, phone)),
  )
  offer(1, twilio && twilioSender(twilio, settings))
  offer(2, citcall && citcallSender(citcall, settings, countCall))
  return senders
}
