import { atom } from 'nanostores'
import { useEffect, useEffectEvent } from 'react'
import { usePolling } from '../../ui/use-polling.ts'
import type { PagedQuery, Pages } from './paging.ts'
import { NOT_LOADED, type Query, type QueryState } from './queries.ts'
import { usePrivate, useView } from './context.ts'

interface QueryOptions {
  /** Older data is shown at once and reloaded in the background. */
  maxAge?: number
  pollMs?: number | false
}

export interface QueryResult<Data> extends QueryState<Data> {
  reload: () => void
  /** Loads again only if the data has grown old. */
  freshen: () => void
}

const DEFAULT_MAX_AGE_MS = 30_000

const $idle = atom<QueryState<never>>({ loading: false })

/** A null query loads nothing. */
export function useQuery<Data>(query: Query<Data> | null, options: QueryOptions = {}): QueryResult<Data> {
  const { shop, firstData } = useView()
  const { queries } = shop
  const { maxAge = DEFAULT_MAX_AGE_MS, pollMs = false } = options
  const key = query?.key
  const onServer =
    key === undefined ? $idle.get() : ((firstData[key] as QueryState<Data> | undefined) ?? NOT_LOADED)
  const state = usePrivate(query ? queries.watch(query) : $idle, onServer)

  const ensure = (age: number): void => void (query && queries.ensure(query, age))
  const freshen = (): void => ensure(maxAge)
  const ensureFresh = useEffectEvent(freshen)
  useEffect(() => {
    if (key !== undefined) ensureFresh()
  }, [key])
  usePolling(() => ensure(0), pollMs)

  return { ...state, freshen, reload: () => void (query && queries.reload(query)) }
}

export interface PagedResult<Row> extends QueryResult<Pages<Row>> {
  loadMore: () => void
  /** Repeats whichever load failed. */
  retry: () => void
}

export function usePagedQuery<Row>(query: PagedQuery<Row> | null, options?: QueryOptions): PagedResult<Row> {
  const { queries } = useView().shop
  const result = useQuery(query, options)
  const loadMore = (): void =>
    void (query && queries.reload(query.grownTo((result.data?.pageCount ?? 0) + 1)))
  return { ...result, loadMore, retry: result.data?.hasMore ? loadMore : result.reload }
}
