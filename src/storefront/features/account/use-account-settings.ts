import { getAccountSettings } from '../../../contract/shop/members.ts'
import { type CodeChannel, isMessageChannel, type MessageChannel } from '../../../domain/code-channels.ts'
import { useShop } from '../../runtime/context.ts'
import { type QueryResult, useQuery } from '../../runtime/use-query.ts'

export interface AccountOffer {
  /** The ways that this store can send a code. */
  channels: CodeChannel[]
  messageChannels: MessageChannel[]
  strongPassword: boolean
  hasPoints: boolean
}

const MAX_AGE_MS = 5 * 60_000

/** What the store has set up, and so what may be offered. */
export function useAccountSettings(): QueryResult<AccountOffer> {
  const { api } = useShop()
  async function load(): Promise<AccountOffer> {
    const { data } = await api.call(getAccountSettings, {})
    return {
      channels: data.otp_types,
      messageChannels: data.otp_types.filter(isMessageChannel),
      strongPassword: data.strong_password === 1,
      hasPoints: data.loyalty_points === 1,
    }
  }
  return useQuery({ key: 'account-settings', load }, { maxAge: MAX_AGE_MS })
}
