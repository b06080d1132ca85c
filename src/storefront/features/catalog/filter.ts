import { SPECIALS } from '../../../domain/catalog/catalog.ts'
import { MAX_SEARCH_LENGTH } from '../../../domain/limits.ts'
import type { Filter } from '../../entities/catalog/catalog-api.ts'
import type { Route } from '../../runtime/routing/routes.ts'

/** Anyone can edit an address, so what makes no sense in it is left out. */
export function filterOf({ query = {} }: Route): Filter {
  const { q = '', group_id: group = '', special_type: special = '' } = query
  return {
    text: q
      .replace(/\p{Cc}/gu, ' ')
      .trim()
      .slice(0, MAX_SEARCH_LENGTH),
    groupId: /^[1-9]\d{0,8}$/.test(group) ? Number(group) : null,
    special: SPECIALS.find((each) => special === each || special === `is_${each}`) ?? null,
  }
}

/** Combos have names, but neither groups nor specials. */
export function showsCombos(filter: Filter): boolean {
  return filter.groupId === null && filter.special === null
}

export function itemRoute({ kind, id }: { kind: 'product' | 'combo'; id: number }): Route {
  return { name: `${kind}_detail`, id }
}
