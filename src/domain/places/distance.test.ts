import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SEEDED } from '../catalog/catalog.fixtures.ts'
import { straightLineMetres } from './straight-line.ts'

const HALF_WAY_ROUND = 20_015_087

const anyPoint = fc.record({
  lat: fc.double({ min: -90, max: 90, noNaN: true }),
  lon: fc.double({ min: -180, max: 180, noNaN: true }),
})

test('Kemang is about five and a half kilometres from Tebet', () => {
  const metres = straightLineMetres({ lat: -6.2607, lon: 106.8146 }, { lat: -6.2335, lon: 106.8556 })
  expect(metres / 1000).toBeCloseTo(5.45, 1)
})

test('a degree of longitude is 111 km at the equator and half that at sixty degrees', () => {
  expect(straightLineMetres({ lat: 0, lon: 109 }, { lat: 0, lon: 110 })).toBe(111_195)
  expect(straightLineMetres({ lat: 60, lon: 10 }, { lat: 60, lon: 11 })).toBe(55_597)
})

test('the date line is crossed the short way', () => {
  expect(straightLineMetres({ lat: 0, lon: 179.5 }, { lat: 0, lon: -179.5 })).toBe(111_195)
})

test('any place is no distance from itself, and half the world from its antipode', () => {
  fc.assert(
    fc.property(anyPoint, (point) => {
      expect(straightLineMetres(point, point)).toBe(0)
      expect(straightLineMetres(point, { lat: -point.lat, lon: point.lon + 180 })).toBeCloseTo(
        HALF_WAY_ROUND,
        -1,
      )
    }),
    SEEDED,
  )
})

test('the way back is as long as the way there, and a detour is never shorter', () => {
  fc.assert(
    fc.property(anyPoint, anyPoint, anyPoint, (home, outlet, stop) => {
      const direct = straightLineMetres(home, outlet)
      expect(straightLineMetres(outlet, home)).toBe(direct)
      // Each leg is rounded to a metre.
      expect(straightLineMetres(home, stop) + straightLineMetres(stop, outlet)).toBeGreaterThanOrEqual(
        direct - 1,
      )
    }),
    SEEDED,
  )
})
