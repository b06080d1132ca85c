import type { ReactNode } from 'react'
import { listCities, listCountries, listStates, listSubdistricts } from '../../../contract/shop/regions.ts'
import type { Locale } from '../../../domain/locale.ts'
import { type AddressDraft, INDONESIA, NO_REGIONS } from '../../../domain/places/address.ts'
import { SelectField } from '../../../ui/field.tsx'
import { useTranslate, useView } from '../../runtime/context.ts'
import type { Query } from '../../runtime/queries.ts'
import type { Api } from '../../runtime/store.ts'
import { useQuery } from '../../runtime/use-query.ts'
import { LoadFailure } from '../../runtime/views/load-failure.tsx'

const AUTOCOMPLETE = {
  countryId: 'shipping country',
  stateId: 'shipping address-level1',
  cityId: 'shipping address-level2',
  subdistrictId: 'shipping address-level3',
}

type Level = keyof typeof AUTOCOMPLETE

interface RegionFieldsProps {
  draft: AddressDraft
  onChange: (changes: Partial<AddressDraft>) => void
}

/** Choosing a level clears those below it. */
export function RegionFields({ draft, onChange }: RegionFieldsProps): ReactNode {
  const { shop, locale } = useView()
  const { api } = shop
  const { stateId, cityId } = draft
  const at = (level: Level) => ({ level, value: draft[level] })
  return (
    <>
      <RegionSelect
        {...at('countryId')}
        query={countriesQuery(api, locale)}
        onChoose={(countryId) => onChange({ ...NO_REGIONS, countryId })}
      />
      {draft.countryId === INDONESIA && (
        <>
          <RegionSelect
            {...at('stateId')}
            query={statesQuery(api)}
            onChoose={(id) => onChange({ ...NO_REGIONS, stateId: Number(id) })}
          />
          <RegionSelect
            {...at('cityId')}
            query={stateId === null ? null : citiesQuery(api, stateId)}
            onChoose={(id) => onChange({ cityId: Number(id), subdistrictId: null })}
          />
          <RegionSelect
            {...at('subdistrictId')}
            query={cityId === null ? null : subdistrictsQuery(api, cityId)}
            onChoose={(id) => onChange({ subdistrictId: Number(id) })}
          />
        </>
      )}
    </>
  )
}

interface RegionSelectProps {
  level: Level
  value: string | number | null
  /** Null until the level above is chosen. */
  query: RegionQuery | null
  onChoose: (id: string) => void
}

function RegionSelect({ level, value, query, onChoose }: RegionSelectProps): ReactNode {
  const t = useTranslate()
  const regions = useQuery(query, { maxAge: Infinity })
  return (
    <>
      <SelectField
        name={level}
        label={t(`address.${level}`)}
        autoComplete={AUTOCOMPLETE[level]}
        disabled={!query}
        value={regions.data ? (value ?? '') : ''}
        onChange={({ target }) => onChoose(target.value)}
      >
        <option value="" disabled>
          {t(regions.loading ? 'common.loading' : 'address.choose')}
        </option>
        {regions.data?.map((region) => (
          <option key={region.id} value={region.id}>
            {region.name}
          </option>
        ))}
      </SelectField>
      <LoadFailure compact error={regions.error} retry={regions.reload} loading={regions.loading} />
    </>
  )
}

type RegionQuery = Query<{ id: number | string; name: string }[]>

function countriesQuery(api: Api, locale: Locale): RegionQuery {
  return {
    key: `regions/countries/${locale}`,
    load: async () => (await api.call(listCountries, { query: { per_page: 240 } })).data,
  }
}

function statesQuery(api: Api): RegionQuery {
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

function citiesQuery(api: Api, stateId: number): RegionQuery {
  return {
    key: `regions/${stateId}`,
    async load() {
      const { data } = await api.call(listCities, { query: inside('state_id', stateId) })
      return data.map(({ id, city }) => ({ id, name: city }))
    },
  }
}

function subdistrictsQuery(api: Api, cityId: number): RegionQuery {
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
