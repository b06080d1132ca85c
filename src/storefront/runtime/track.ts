import type { Item } from '../../domain/catalog/catalog.ts'
import type { Line } from '../../domain/catalog/line.ts'
import type { Route } from './routing/routes.ts'

/**
 * The steps towards a purchase that screens report; the checkout and order entities add theirs. Shaping them for
 * analytics is left to code that few pages load.
 */
export interface FunnelSteps {
  list: [place: Route | 'related', items: readonly Item[]]
  select: [item: Item]
  detail: [item: Item]
  edit: [before: readonly Line[], after: readonly Line[]]
  cart: [lines: readonly Line[]]
}

export type Track = <Name extends keyof FunnelSteps>(name: Name, ...facts: FunnelSteps[Name]) => void
