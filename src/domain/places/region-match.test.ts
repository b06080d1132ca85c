import { expect, test } from 'vitest'
import { CITIES, regionName, regionsIn, SUBDISTRICTS } from '../../server/modules/places/regions/regions.ts'
import { matchRegions } from './region-match.ts'

function match(state: string, city: string, subdistrict: string) {
  const ids = matchRegions({ states: [state], cities: [city], subdistricts: [subdistrict] }, regionsIn)
  return [ids.stateId, ids.cityId, ids.subdistrictId].map(regionName)
}

const JAKARTA = 'Daerah Khusus Ibukota Jakarta'
const SOUTH_JAKARTA = 'Kota Administrasi Jakarta Selatan'

// oxfmt-ignore
test.each([
  ['Jogja', 'Kabupaten Sleman', 'Kec. Depok', ['Daerah Istimewa Yogyakarta', 'Kabupaten Sleman', 'Depok']],
  ['D.I. Yogyakarta', 'Sleman Regency', 'Kapanewon Depok', ['Daerah Istimewa Yogyakarta', 'Kabupaten Sleman', 'Depok']],
  ['DKI Jakarta', 'Kota Jakarta Selatan', 'Kecamatan Setia Budi', [JAKARTA, SOUTH_JAKARTA, 'Setiabudi']],
  ['Jakarta', 'South Jakarta City', 'Tebet', [JAKARTA, SOUTH_JAKARTA, 'Tebet']],
  ['West Nusa Tenggara', 'North Lombok Regency', 'Pemenang', ['Nusa Tenggara Barat', 'Kabupaten Lombok Utara', 'Pemenang']],
  ['West Java', 'Kota Bekasi', '', ['Jawa Barat', 'Kota Bekasi', null]],
  ['Jawa Barat', 'Kab. Bekasi', '', ['Jawa Barat', 'Kabupaten Bekasi', null]],
  ['Kalimantan Selatan', 'Kota Baru', '', ['Kalimantan Selatan', 'Kabupaten Kotabaru', null]],
])('%s, %s, %s is recognised', (state, city, subdistrict, expected) => {
  expect(match(state, city, subdistrict)).toEqual(expected)
})

test('a bare Bekasi is told by its district, and is left open without one', () => {
  expect(match('Jawa Barat', 'Bekasi', 'Cikarang Utara')[1]).toBe('Kabupaten Bekasi')
  expect(match('Jawa Barat', 'Bekasi', 'Pondok Gede')[1]).toBe('Kota Bekasi')
  expect(match('Jawa Barat', 'Bekasi', '')).toEqual(['Jawa Barat', null, null])
})

test('a name outside its parent matches nothing, and nor does anything below it', () => {
  expect(match('Jawa Barat', 'Kota Bekasi', 'Cikarang Utara')).toEqual(['Jawa Barat', 'Kota Bekasi', null])
  expect(match('Bali', 'Kabupaten Sleman', 'Depok')).toEqual(['Bali', null, null])
  expect(match('Selangor', 'Kabupaten Sleman', 'Depok')).toEqual([null, null, null])
})

test('every district in the country is found by its official names', () => {
  const missed = SUBDISTRICTS.filter(({ id, name, parentId }) => {
    const city = CITIES.find((each) => each.id === parentId)!
    const names = {
      states: [regionName(city.parentId)!],
      cities: [city.name],
      subdistricts: [`Kecamatan ${name}`],
    }
    return matchRegions(names, regionsIn).subdistrictId !== id
  })
  expect(missed).toEqual([])
})
