import type { Tag } from '../src/storefront/element/contract.ts'

export interface Declaration {
  tag: Tag
  /** Beside the common ones. */
  attributes: string[]
  /** Whether the server can render its first screen. */
  showsMenu?: boolean
}

export const COMMON_ATTRIBUTES = ['store', 'api', 'outlet', 'lang', 'theme', 'routing', 'base', 'analytics']
