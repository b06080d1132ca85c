import { listCities, listCountries, listStates, listSubdistricts } from '../../../../contract/shop/regions.ts'
import { INDONESIA } from '../../../../domain/places/address.ts'
import { type Paged, pageOf, type PageQuery } from '../../../platform/http/paging.ts'
import { conditionsOf, type SearchQuery } from '../../../platform/http/search-conditions.ts'
import { fold } from '../../../platform/text/search-text.ts'
import type { Api } from '../../identity/index.ts'
import { countriesIn } from './countries.ts'
import { CITIES, type RegionRow, STATES, SUBDISTRICTS } from './regions.ts'

interface Row {
  id: number | string
  name: string
  parentId?: number | string | null
}

interface ListQuery extends PageQuery, SearchQuery<string> {
  sort_column?: ('id' | 'name')[]
  sort_type?: ('asc' | 'desc')[]
}

const collator = new Intl.Collator('id', { numeric: true })

export function regionRoutes(api: Api): void {
  api.shared(listCountries, ({ query, locale }) => select(countriesIn(locale), query, 240))

  api.shared(listStates, ({ query }) => {
    const states = STATES.map((state) => ({ ...state, parentId: INDONESIA }))
    const { data, meta } = select(states, query, 40, query.country_id?.toUpperCase())
    return {
      data: data.map(({ id, name }) => ({ id, country_id: INDONESIA, name, name_gmaps: name })),
      meta,
    }
  })

  api.shared(listCities, ({ query }) => {
    const { data, meta } = select(CITIES, query, 500, query.state_id)
    return { data: data.map((city) => ({ id: city.id, state_id: parentOf(city), city: city.name })), meta }
  })

  api.shared(listSubdistricts, ({ query }) => {
    const { data, meta } = select(SUBDISTRICTS, query, 500, query.city_id)
    return { data: data.map((each) => ({ id: each.id, city_id: parentOf(each), name: each.name })), meta }
  })
}

const parentOf = (region: RegionRow): number => region.parentId ?? 0

/** The parent is named by a parameter of its own, or by a search on any column but `name`. */
function select<Found extends Row>(
  rows: Found[],
  query: ListQuery,
  usualSize: number,
  parentId?: number | string,
): Paged<Found> {
  let found = rows.filter((row) => parentId === undefined || row.parentId === parentId)
  for (const { column, exact, text } of conditionsOf(query, 'name')) {
    const name = fold(text)
    found = found.filter((row) => {
      if (column !== 'name') return String(row.parentId) === text.toUpperCase()
      return exact ? fold(row.name) === name : fold(row.name).includes(name)
    })
  }
  const [column] = query.sort_column ?? []
  if (column) found.sort((a, b) => collator.compare(String(a[column]), String(b[column])))
  if (query.sort_type?.[0] === 'desc') found.reverse()
  return pageOf(found, query, usualSize)
}
