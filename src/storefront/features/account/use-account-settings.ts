import { isMessageChannel, type MessageChannel } from '../../../domain/code-channels.ts'
import { type AccountSettings, accountSettingsQuery } from './api/codes.ts'
import { useShop } from '../../runtime/context.ts'
import { type QueryResult, useQuery } from '../../runtime/use-query.ts'

export interface AccountOffer extends AccountSettings {
  messageChannels: MessageChannel[]
}

const MAX_AGE_MS = 5 * 60_000

/** What the store has set up, and so what may be offered. */
export function useAccountSettings(): QueryResult<AccountOffer> {
  const { data, ...rest } = useQuery(accountSettingsQuery(useShop().api), { maxAge: MAX_AGE_MS })
  return { ...rest, data: data && { ...data, messageChannels: data.channels.filter(isMessageChannel) } }
}
