import { describe, expect, test } from 'vitest'
import { type KnownPlace, withoutStaleRegions, withPin } from './address-pin.ts'
import { movePoint, parsePoint } from './address-point.ts'
import { type AddressDraft, addressFaults, NO_REGIONS, tidyAddress } from './address.ts'
import { straightLineMetres } from './straight-line.ts'

const KEMANG = { lat: -6.2607, lon: 106.8137 }

const HOME: AddressDraft = {
  name: 'Rumah',
  point: KEMANG,
  address: 'Jl. Melati No. 5, RT 03/RW 02',
  note: '',
  countryId: 'ID',
  stateId: 31,
  cityId: 3174,
  subdistrictId: 317403,
  postalCode: '12730',
  isDefault: false,
}

const faultsWith = (changes: Partial<AddressDraft>) => addressFaults(tidyAddress({ ...HOME, ...changes }))

describe('an address', () => {
  test.each([
    HOME.address,
    "Gg. H. Sa'aba #4 (belakang) – Blok C&D",
    '東京都千代田区1-1',
    'PRQ7+PF Bangka',
    'Ruko $ejahtera 🏠, gang ke-2 -> pagar hijau ^^ ±50 m',
    'Jl. A\n\u200eNo. 1',
  ])('may read %s', (address) => expect(faultsWith({ address })).toEqual({}))

  test('loses its percent signs, and must still say something', () => {
    expect(tidyAddress({ ...HOME, address: ' Jl. 100% Melati ' }).address).toBe('Jl. 100 Melati')
    expect(faultsWith({ address: '%% ...' })).toEqual({ address: 'required' })
    expect(faultsWith({ address: '<b>Melati</b>' })).toEqual({ address: 'invalid' })
  })

  test('has no pin while either coordinate is zero', () => {
    expect(faultsWith({ point: { lat: 0, lon: 106 } })).toEqual({ point: 'required' })
  })

  test('is whole with a pin and one line', () => {
    expect(faultsWith({ ...NO_REGIONS, name: '', postalCode: '' })).toEqual({})
  })

  test('has a postal code of five digits only in Indonesia', () => {
    expect(faultsWith({ postalCode: 'sw1a 1aa' })).toEqual({ postalCode: 'invalid' })
    expect(faultsWith({ postalCode: 'sw1a 1aa', countryId: 'GB' })).toEqual({})
  })
})

describe('a pin', () => {
  const place: KnownPlace = {
    ...NO_REGIONS,
    stateId: 32,
    point: KEMANG,
    address: 'Jl. Dago',
    countryId: 'ID',
    postalCode: null,
  }

  test.each([
    '-6.2607, 106.8137',
    ' (−6.2607,106.8137) ',
    '-6,2607 106,8137',
    '-6,2607, 106,8137',
    `6°15'38.5"S 106°48'49.3"E`,
    'https://maps.example/@-6.2607,106.8137,17z',
    'https://maps.example/@-6.3,106.9,17z/data=!3d-6.2607!4d106.8137',
    'https://maps.example/?q=-6.2607%2C106.8137',
  ])('is read from %s', (text) => {
    expect(straightLineMetres(parsePoint(text)!, KEMANG)).toBeLessThan(2)
  })

  test.each(['', '-6.26', '106.8137, -6.2607', '0, 0', 'Kemang 12, 13'])('is not read from "%s"', (text) => {
    expect(parsePoint(text)).toBeNull()
  })

  test('moves by metres at any latitude', () => {
    const oslo = { lat: 59.9, lon: 10.7 }
    expect(straightLineMetres(oslo, movePoint(oslo, 30, 40))).toBe(50)
  })

  test("that is corrected keeps the shopper's words, and clears the regions that did not match", () => {
    expect(withPin(HOME, movePoint(KEMANG, 20, 0), place)).toMatchObject({
      address: HOME.address,
      postalCode: '12730',
      stateId: 32,
      cityId: null,
      subdistrictId: null,
    })
  })

  test('that is taken elsewhere leaves the old street behind', () => {
    expect(withPin(HOME, movePoint(KEMANG, 5000, 0), place)).toMatchObject({
      address: 'Jl. Dago',
      postalCode: '',
    })
  })

  test('that moves away leaves its hidden regions and postal code behind', () => {
    expect(withoutStaleRegions(HOME, movePoint(KEMANG, 50, 0))).toEqual(HOME)
    expect(withoutStaleRegions(HOME, movePoint(KEMANG, 5000, 0))).toEqual({
      ...HOME,
      ...NO_REGIONS,
      postalCode: '',
    })
  })

  test('that no map can name changes nothing else', () => {
    const point = movePoint(KEMANG, 5000, 0)
    expect(withPin(HOME, point, null)).toEqual({ ...HOME, point })
  })
})
