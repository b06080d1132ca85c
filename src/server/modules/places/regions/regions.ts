import districtsCsv from 'idn-area-data/data/districts.csv?raw'
import provincesCsv from 'idn-area-data/data/provinces.csv?raw'
import regenciesCsv from 'idn-area-data/data/regencies.csv?raw'
import type { RegionIds } from '../../../../domain/places/address.ts'
import type { Region } from '../../../../domain/places/region-match.ts'
import { groupBy } from '../../../platform/group-by.ts'

// The build copies these files into the server, so the package, which asks for Node 22, is never loaded.

export interface RegionRow extends Region {
  /** Null for a province. */
  parentId: number | null
}

/** Each line is a dotted code, its parent's code unless it is a province, and a name that may be quoted. */
function readRegions(csv: string): RegionRow[] {
  const toId = (code: string): number => Number(code.replaceAll('.', ''))
  return [...csv.matchAll(/^([\d.]+),(?:([\d.]+),)?"?(.+?)"?\r?$/gm)].map(
    ([, code = '', parent, name = '']) => ({
      id: toId(code),
      parentId: parent ? toId(parent) : null,
      // The one quoted name is Ra'as, whose apostrophe the file gives as an escaped quote.
      name: name.replace('""', "'"),
    }),
  )
}

export const STATES = readRegions(provincesCsv)
export const CITIES = readRegions(regenciesCsv)
export const SUBDISTRICTS = readRegions(districtsCsv)

const ALL = [...STATES, ...CITIES, ...SUBDISTRICTS]
const BY_ID = new Map(ALL.map((region) => [region.id, region]))
const BY_PARENT = groupBy(ALL, (region) => region.parentId)

/** With null, the provinces. */
export function regionsIn(parentId: number | null): RegionRow[] {
  return BY_PARENT.get(parentId) ?? []
}

export function regionName(id: number | null): string | null {
  return (id !== null && BY_ID.get(id)?.name) || null
}

/** The lower levels may be left out, as a map often knows only the upper ones. */
export function belongTogether({ stateId, cityId, subdistrictId }: RegionIds): boolean {
  const isIn = (parentId: number | null, id: number | null): boolean =>
    id === null || BY_ID.get(id)?.parentId === parentId
  // A level that is left out has nothing in it.
  return isIn(null, stateId) && isIn(stateId ?? 0, cityId) && isIn(cityId ?? 0, subdistrictId)
}
