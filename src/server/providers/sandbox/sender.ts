import { type CodeChannel, isMessageChannel } from '../../../domain/code-channels.ts'
import type { CodeSender } from '../otp/code-sender.ts'

const CALLER_PREFIX = '+62210000'

/** Sends nothing. The store's staff read the code in the console instead. */
export function sandboxSender(channel: CodeChannel): CodeSender {
  return {
    name: 'sandbox',
    send: async ({ code }) => (isMessageChannel(channel) ? { code } : { code, callerPrefix: CALLER_PREFIX }),
  }
}
