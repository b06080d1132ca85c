import { keepPreviousData, notifyManager, QueryClient, useQuery } from '@tanstack/react-query'
import { useId } from 'react'

export interface Remote<Data> {
  /** The last good data for this key, which a failed reload keeps. */
  data: Data | undefined
  error: unknown
  /** Any number of calls during a load cost one more load, not one each. */
  reload: () => void
  /** A reply that is still on its way is dropped. */
  set: (data: Data) => void
}

interface RemoteOptions {
  /** For a search or a pager: the last rows stay while the next are loading, but not once that has failed. */
  keepsRows?: boolean
}

// Nothing outlives its screen, so a form never opens on an old record or on the last person's data.
const client = new QueryClient({
  defaultOptions: {
    queries: {
      gcTime: 0,
      retry: false,
      networkMode: 'always',
      refetchOnWindowFocus: false,
      structuralSharing: false,
    },
  },
})

// A timer would let a switch that was just tapped flick back for a frame.
notifyManager.setScheduler(queueMicrotask)

/** Loads on mount, and again when `key` changes. Each key has data and an error of its own. */
export function useRemote<Data>(
  load: () => Promise<Data>,
  key = '',
  { keepsRows }: RemoteOptions = {},
): Remote<Data> {
  const queryKey = [useId(), key]
  const placeholderData = keepsRows ? keepPreviousData : undefined
  const { data, error, isPlaceholderData } = useQuery<Data>(
    { queryKey, queryFn: () => load(), placeholderData },
    client,
  )

  /** A load that is under way may have read too early. It is left to finish, or a busy screen would never update. */
  async function reload(): Promise<void> {
    const refetch = (): Promise<void> =>
      client.refetchQueries({ queryKey: queryKey.slice(0, 1), type: 'active' }, { cancelRefetch: false })
    if (client.isFetching({ queryKey })) await refetch()
    await refetch()
  }

  function set(next: Data): void {
    void client.cancelQueries({ queryKey })
    client.setQueryData(queryKey, next)
    // It was made from the last key's rows.
    if (isPlaceholderData) void reload()
  }

  return { data, error: error ?? undefined, reload: () => void reload(), set }
}
