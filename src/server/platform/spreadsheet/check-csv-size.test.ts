import { expect, test } from 'vitest'
import { checkCsvSize } from './check-csv-size.ts'

test('line breaks and separators inside a quoted cell are not counted, even after an inch mark', () => {
  const cell = `"a ""b""${',x\n'.repeat(150_000)}"`
  expect(() => checkCsvSize(`Pizza 12",1\nCake, ${cell}\n`, ',')).not.toThrow()
})

test('rows count only when they hold something', () => {
  expect(() => checkCsvSize('"a";1\r\n ;""\r\n'.repeat(100_000), ';')).not.toThrow()
  expect(() => checkCsvSize('"a";1\r\n'.repeat(101_000), ';')).toThrow('100,000 rows')
})

test('a row may have 2,000 cells and no more', () => {
  expect(() => checkCsvSize(`${'a\t'.repeat(1999)}a\n`.repeat(2), '\t')).not.toThrow()
  expect(() => checkCsvSize(`${'a\t'.repeat(2000)}a`, '\t')).toThrow('2,000 columns')
})
