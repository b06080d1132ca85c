import { atom, type ReadableAtom, type WritableAtom } from 'nanostores'

/** Something to fetch. Queries with one key share one result. */
export interface Query<Data> {
  key: string
  /** Gets the last good data, so that a list can reload as many pages as it had. */
  load: (previous: Data | undefined) => Promise<Data>
}

export interface QueryState<Data> {
  /** The last good data, which a failed reload keeps. */
  data?: Data
  error?: unknown
  loading: boolean
}

/** Results by key, as the server hands them to the browser. */
export type QuerySnapshot = Record<string, QueryState<unknown>>

export interface Queries {
  watch: <Data>(query: Query<Data>) => ReadableAtom<QueryState<Data>>
  /** Loads unless a load is under way or the data is younger than `maxAge`. Never rejects. */
  ensure: <Data>(query: Query<Data>, maxAge?: number) => Promise<QueryState<Data>>
  /** Loads now; whatever was under way is overtaken. Never rejects. */
  reload: <Data>(query: Query<Data>) => Promise<QueryState<Data>>
  put: <Data>(query: Pick<Query<Data>, 'key'>, data: Data) => void
  /** Something to show until the first load ends. */
  preview: <Data>(query: Query<Data>, data: Data) => void
  /** Loads again what is on screen, and marks the rest as old. */
  expire: (keyPrefix: string) => void
  snapshot: () => QuerySnapshot
  adopt: (snapshot: QuerySnapshot) => void
}

export const NOT_LOADED: QueryState<never> = { loading: true }

const MAX_ENTRIES = 200

interface Entry<Data> {
  $state: WritableAtom<QueryState<Data>>
  loadedAt: number
  newest?: Promise<QueryState<Data>>
  reload?: () => unknown
}

export function createQueries(now: () => number): Queries {
  const entries = new Map<string, Entry<unknown>>()

  function entryOf<Data>(key: string): Entry<Data> {
    const entry = entries.get(key) ?? { $state: atom(NOT_LOADED), loadedAt: -Infinity }
    entries.delete(key)
    entries.set(key, entry)
    for (const [oldKey, old] of entries) {
      if (entries.size <= MAX_ENTRIES) break
      if (old.$state.lc === 0 && old !== entry) entries.delete(oldKey)
    }
    return entry as Entry<Data>
  }

  function put<Data>({ key }: { key: string }, data: Data): void {
    const entry = entryOf<Data>(key)
    entry.newest = undefined
    entry.loadedAt = now()
    entry.$state.set({ data, loading: false })
  }

  function reload<Data>(query: Query<Data>): Promise<QueryState<Data>> {
    const entry = entryOf<Data>(query.key)
    const { data: previous, error: previousError } = entry.$state.get()
    const settle = (state: QueryState<Data>): QueryState<Data> | Promise<QueryState<Data>> => {
      // A reply that was overtaken is dropped, however late it comes.
      if (entry.newest !== attempt) return entry.newest ?? entry.$state.get()
      entry.newest = undefined
      entry.loadedAt = state.error ? -Infinity : now()
      entry.$state.set(state)
      return state
    }
    const attempt: Promise<QueryState<Data>> = query.load(previous).then(
      (data) => settle({ data, loading: false }),
      (error: unknown) => settle({ data: previous, error, loading: false }),
    )
    entry.newest = attempt
    entry.$state.set({ data: previous, error: previousError, loading: true })
    return attempt
  }

  return {
    watch<Data>(query: Query<Data>) {
      const entry = entryOf<Data>(query.key)
      entry.reload = () => reload(query)
      return entry.$state
    },
    ensure<Data>(query: Query<Data>, maxAge = Infinity) {
      const entry = entryOf<Data>(query.key)
      return (
        entry.newest ??
        (now() - entry.loadedAt < maxAge ? Promise.resolve(entry.$state.get()) : reload(query))
      )
    },
    reload,
    put,
    preview(query, data) {
      const { $state } = entryOf(query.key)
      if ($state.get().data === undefined) $state.set({ data, loading: true })
    },
    expire(keyPrefix) {
      for (const [, entry] of [...entries].filter(([key]) => key.startsWith(keyPrefix))) {
        entry.loadedAt = -Infinity
        if (entry.$state.lc > 0) entry.reload?.()
      }
    },
    snapshot: () => Object.fromEntries([...entries].map(([key, entry]) => [key, entry.$state.get()])),
    adopt(snapshot) {
      for (const [key, state] of Object.entries(snapshot)) {
        const entry = entryOf(key)
        if (entry.$state.get().data !== undefined) continue
        entry.newest = undefined
        entry.loadedAt = now()
        entry.$state.set(state)
      }
    },
  }
}
