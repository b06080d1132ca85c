import { sql } from 'drizzle-orm'
import { LRUCache } from 'lru-cache'
import { type Db, onlyRow } from '../db/database.ts'
import { NO_TABLE, prepared } from '../db/prepared.ts'
import { setupMarks } from './tables.ts'

const MAX_ENTRIES = 2000

/** Stays the same until a change to any store's settings, outlets or catalogue commits, and never comes back. */
export const SETUP_MARK = sql<string>`(select coalesce(string_agg(mark::text, ''), '') from ${setupMarks})`

const marks = prepared((db) => db.select({ mark: SETUP_MARK }).from(NO_TABLE))

export async function readSetupMark(db: Db): Promise<string> {
  return onlyRow(await marks(db, {})).mark
}

/** The setup as it was when one request began, or newer. Its reads may use only tables that renew the mark. */
export interface Setup {
  recall<Value extends object>(key: string, read: () => Promise<Value>): Promise<Value>
  /** `read` gives a value for each key, and is called unless all are known. */
  recallAll<Value extends object>(
    keys: string[],
    read: () => Promise<(Value | undefined)[]>,
  ): Promise<(Value | undefined)[]>
}

/** For code that has read no mark. */
export const AFRESH: Setup = { recall: (_key, read) => read(), recallAll: (_keys, read) => read() }

/** What merchants have set up changes seldom, and every shopper's request needs some of it. */
export class SetupCache {
  readonly #known = new LRUCache<string, { mark: string; value: object }>({ max: MAX_ENTRIES })

  /** The mark must have been read for this request. */
  at(mark: string): Setup {
    const find = <Value>(key: string): Value | undefined => {
      const known = this.#known.get(key)
      return known?.mark === mark ? (known.value as Value) : undefined
    }
    const keep = <Value extends object | undefined>(key: string, value: Value): Value => {
      if (value) this.#known.set(key, { mark, value: frozen(value) })
      return value
    }
    return {
      recall: async (key, read) => find(key) ?? keep(key, await read()),
      async recallAll<Value extends object>(keys: string[], read: () => Promise<(Value | undefined)[]>) {
        const known = keys.map((key) => find<Value>(key))
        if (!known.includes(undefined)) return known
        const values = await read()
        return keys.map((key, index) => keep(key, values[index]))
      },
    }
  }
}

/** Requests share it, so code that would change it for all of them throws instead. */
function frozen<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen)
  return value
}
