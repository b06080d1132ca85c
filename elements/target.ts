import type { Locale } from '../src/domain/locale.ts'
import type { RawAttributes, Tag } from '../src/storefront/element/contract.ts'
import { storageKey } from '../src/storefront/runtime/storage-key.ts'

/** What one element is about to show, as far as can be told before the runtime arrives. */
export interface Target {
  api: string
  store: string
  tag: Tag
  locale: Locale
  showsMenu?: boolean
  attributes: RawAttributes
}

export function readSaved({ api, store }: Pick<Target, 'api' | 'store'>, name: string): string | undefined {
  try {
    const { data } = JSON.parse(localStorage.getItem(storageKey(api, store, name)) ?? '')
    return typeof data === 'string' ? data : undefined
  } catch {
    return undefined
  }
}
