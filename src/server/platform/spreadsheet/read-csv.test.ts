import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { readCsv } from './read-csv.ts'

const read = (file: string | Buffer) =>
  readCsv(
    Buffer.from(file),
    () => 0,
    async () => {},
  )

test('line breaks and separators inside a quoted cell are not counted, even after an inch mark', async () => {
  const cell = `"a ""b""${',x\n'.repeat(150_000)}"`
  expect(await read(`Pizza 12",1\nCake, ${cell}\n`)).toHaveLength(2)
})

test('rows count only when they hold something', async () => {
  expect(await read('"a";1\r\n ;""\r\n'.repeat(100_000))).toHaveLength(100_000)
  await expect(read('"a";1\r\n'.repeat(101_000))).rejects.toThrow('100,000 rows')
})

test('a row may have 2,000 cells and no more', async () => {
  expect(await read(`${'a\t'.repeat(1999)}a\n`.repeat(2))).toHaveLength(2)
  await expect(read(`${'a\t'.repeat(2000)}a`)).rejects.toThrow('2,000 columns')
  await expect(read(`sep=,\n${'"a",'.repeat(3000)}a`)).rejects.toThrow('2,000 columns')
})

test.each(['utf-8', 'windows-1252'])('the only accent may be far down a file in %s', async (encoding) => {
  const file = iconv.encode(`${`${'a'.repeat(1000)},1\n`.repeat(300)}Café,2\n`, encoding)
  expect((await read(file)).at(-1)?.cells[0]).toBe('Café')
})

test('a PDF is not read as text', async () => {
  await expect(read('%PDF-1.4\n1 0 obj\n')).rejects.toThrow('not a CSV or XLSX file')
})
