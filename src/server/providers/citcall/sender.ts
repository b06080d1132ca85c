import { integer, is, pattern, string, type, validate } from 'superstruct'
import { numeric } from '../../../contract/fields.ts'
import { CODE_CHANNELS } from '../../../domain/code-channels.ts'
import type { CodeSender } from '../otp/code-sender.ts'
import { post, refused } from '../otp/post.ts'
import type { Reach } from '../provider.ts'
import type { CitcallKeys } from './provider.ts'

const Outcome = type({ rc: numeric(integer()) })
const Call = type({ token: pattern(string(), /^\+?\d{5,}$/) })

/** `retry` runs from 0 to 4. */
const RETRIES = 5

/** A missed call. Citcall picks the calling number, and so the code. `countCall` gives 1 for a phone's first lately. */
export function citcallSender(
  keys: CitcallKeys,
  settings: Reach,
  countCall: (phone: string) => Promise<number>,
): CodeSender {
  const { length } = CODE_CHANNELS[2]
  return {
    name: 'citcall',
    async send({ phone }) {
      const { status, reply } = await post({
        url: `${settings.url}/motp`,
        authorization: `Apikey ${keys.api_key}`,
        timeoutMs: settings.timeoutMs,
        body: { msisdn: phone.replace('+', ''), retry: ((await countCall(phone)) - 1) % RETRIES },
      })
      const [, outcome] = validate(reply, Outcome, { coerce: true })
      if (outcome?.rc !== 0) throw refused(status, outcome?.rc)
      if (!is(reply, Call)) throw refused(status, undefined)
      return { code: reply.token.slice(-length), callerPrefix: reply.token.slice(0, -length) }
    },
  }
}
