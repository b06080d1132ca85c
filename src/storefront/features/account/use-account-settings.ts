import { getAccountSettings } from '../../../contract/shop/members.ts'
import { type CodeChannel, isMessageChannel, type MessageChannel } from '../../../domain/code-channels.ts'
import type { Query } from '../../runtime/queries.ts'
import type { Api } from '../../runtime/store.ts'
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
  return useQuery(accountSettingsQuery(useShop().api), { maxAge: MAX_AGE_MS })
}

function accountSettingsQuery(api: Api): Query<AccountOffer> {
  return {
    key: 'account-settings',
    async load() {
      const { data } = await api.call(getAccountSettings, {})
      return {
        channels: data.otp_types,
        messageChannels: data.otp_types.filter(isMessageChannel),
        strongPassword: data.strong_password === 1,
        hasPoints: data.loyalty_points === 1,
      }
    },
  }
}
