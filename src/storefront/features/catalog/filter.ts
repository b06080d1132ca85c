import { type Item, SPECIALS } from '../../../domain/catalog/catalog.ts'
import type { Line } from '../../../domain/catalog/line.ts'
import { MAX_SEARCH_LENGTH } from '../../../domain/limits.ts'
import type { Filter } from '../../entities/catalog/catalog-api.ts'
import type { Route } from '../../runtime/routing/routes.ts'

/** Anyone can edit an address, so what makes no sense in it is left out. */
export function filterOf({ query = {} }: Route): Filter {
  const { q = '', group_id: group = '', special_type: special = '', from = '' } = query
  return {
    text: q
      .replace(/\p{Cc}/gu, ' ')
      .trim()
      .slice(0, MAX_SEARCH_LENGTH),
    groupId: /^[1-9]\d{0,8}$/.test(group) ? Number(group) : null,
    special: SPECIALS.find((each) => special === each || special === `is_${each}`) ?? null,
    from: !q && /^\d{1,9}$/.test(from) ? Number(from) : undefined,
  }
}

/** Combos have names, but neither groups nor specials. */
export function showsCombos(filter: Filter): boolean {
  return filter.groupId === null && filter.special === null
}

/** The same menu from one of its sections on, or from its top. */
export function menuFrom({ query }: Route, sectionId?: number): Route {
  return { name: 'home', query: { ...query, from: String(sectionId ?? '') } }
}

export function itemRoute({ kind, id }: { kind: 'product' | 'combo'; id: number }): Route {
  return { name: `${kind}_detail`, id }
}

export function isLineOf(item: Item, line: Line): boolean {
  return line.kind === item.kind && line.itemId === item.id
}
