import { NO_REGIONS, type RegionIds } from './address.ts'

export interface Region {
  id: number
  name: string
}

/** What a map calls each level of one place, the likeliest name first. */
interface RegionNames {
  states: string[]
  cities: string[]
  subdistricts: string[]
}

/** The regions inside one; with null, the provinces. */
type RegionsIn = (parentId: number | null) => Region[]

const TITLES =
  /\b(daerah khusus( ibu ?kota)?|daerah istimewa|special (capital )?region( of)?|dki|d i|di(?= )|provinsi|province( of)?|prov|administrasi|administrative|adm|kecamatan|kec|distrik|(sub ?)?district|kapanewon|kemantren)\b/g
const CITY = /^(kota|kotamadya|city of) | city$/
const REGENCY = /^(kabupaten|kab) | regency$/

/** English puts these first and Indonesian last: South Jakarta is Jakarta Selatan. */
const COMPASS = new Map([
  ['north', 'utara'],
  ['south', 'selatan'],
  ['east', 'timur'],
  ['west', 'barat'],
  ['central', 'tengah'],
  ['southeast', 'tenggara'],
  ['southwest', 'barat daya'],
])

const SPELLINGS = new Map([
  ['java', 'jawa'],
  ['sumatra', 'sumatera'],
  ['kep', 'kepulauan'],
])

/** Whole names, with no titles or spaces. */
const ALIASES = new Map([
  ['jogja', 'yogyakarta'],
  ['jogjakarta', 'yogyakarta'],
  ['yogya', 'yogyakarta'],
  ['diy', 'yogyakarta'],
  ['jakartaraya', 'jakarta'],
  ['jakartatengah', 'jakartapusat'],
  ['solo', 'surakarta'],
  ['ntb', 'nusatenggarabarat'],
  ['ntt', 'nusatenggaratimur'],
  ['riauislands', 'kepulauanriau'],
  ['bangkabelitung', 'kepulauanbangkabelitung'],
  ['bangkabelitungislands', 'kepulauanbangkabelitung'],
  ['thousandislands', 'kepulauanseribu'],
  ['highlandpapua', 'papuapegunungan'],
  ['nanggroeacehdarussalam', 'aceh'],
])

/** Each level is looked for inside the one above. A level that is not certain is null, as are those below it. */
export function matchRegions(names: RegionNames, regionsIn: RegionsIn): RegionIds {
  const [state] = firstMatches(names.states, regionsIn(null), isSameName)
  if (!state) return NO_REGIONS
  const candidates = firstMatches(names.cities, regionsIn(state.id), isSameCity).map((city) => ({
    stateId: state.id,
    cityId: city.id,
    subdistrictId: firstMatches(names.subdistricts, regionsIn(city.id), isSameName)[0]?.id ?? null,
  }))
  // A bare "Bekasi" names both a city and a regency, and only the district can tell which.
  const [only, rival] = candidates.length > 1 ? candidates.filter((each) => each.subdistrictId) : candidates
  return only && !rival ? only : { ...NO_REGIONS, stateId: state.id }
}

function firstMatches(
  names: string[],
  regions: Region[],
  isSame: (name: string, official: string) => boolean,
): Region[] {
  const matches = names.map((name) => regions.filter((region) => isSame(plain(name), plain(region.name))))
  return matches.find((found) => found.length > 0) ?? []
}

function isSameName(name: string, official: string): boolean {
  return keyOf(name) === keyOf(official)
}

function isSameCity(name: string, official: string): boolean {
  const title = CITY.test(official) ? CITY : REGENCY
  // The untouched name is tried too, since "Kota Baru" is a regency.
  return [name, name.replace(title, '')].some((each) => isSameName(each, official.replace(title, '')))
}

function plain(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’`]/gu, '')
    .replace(/[^a-z\d]+/g, ' ')
    .replace(TITLES, '')
    .replace(/ +/g, ' ')
    .trim()
}

/** Without spaces, on which the sources disagree: Setia Budi, Setiabudi. */
function keyOf(name: string): string {
  const [first = '', ...rest] = name.split(' ').map((word) => SPELLINGS.get(word) ?? word)
  const direction = COMPASS.get(first)
  const key = (direction ? [...rest, direction] : [first, ...rest]).join('').replaceAll(' ', '')
  return ALIASES.get(key) ?? key
}
