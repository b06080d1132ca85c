import { listCities, listCountries, listStates, listSubdistricts } from '../../../../contract/shop/regions.ts'
import { INDONESIA } from '../../../../domain/places/address.ts'
import type { Locale } from '../../../../domain/locale.ts'
import type { Query } from '../../../runtime/queries.ts'
import type { Api } from '../../../runtime/store.ts'

export type RegionQuery = Query<{ id: number | string; name: string }[]>

export function countriesQuery(api: Api, locale: Locale): RegionQuery {
  return {
    key: `regions/countries/${locale}`,
    load: async () => (await api.call(listCountries, { query: { per_page: 240 } })).data,
  }
}

export function statesQuery(api: Api): RegionQuery {
  return {
    key: 'regions/states',
    async load() {
      const { data } = await api.call(listStates, {
        query: { country_id: INDONESIA, sort_column: ['name'], sort_type: ['asc'], per_page: 40 },
      })
      return data
    },
  }
}

export function citiesQuery(api: Api, stateId: number): RegionQuery {
  return {
    key: `regions/${stateId}`,
    async load() {
      const { data } = await api.call(listCities, { query: inside('state_id', stateId) })
      return data.map(({ id, city }) => ({ id, name: city }))
    },
  }
}

export function subdistrictsQuery(api: Api, cityId: number): RegionQuery {
  return {
    key: `regions/${cityId}`,
    load: async () => (await api.call(listSubdistricts, { query: inside('city_id', cityId) })).data,
  }
}

function inside<const Column>(column: Column, parentId: number) {
  return {
    per_page: 500,
    sort_column: ['name' as const],
    search_column: [column],
    search_operator: ['=' as const],
    search_text: [String(parentId)],
  }
}
