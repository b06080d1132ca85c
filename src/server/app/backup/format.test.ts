import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { gzipSync } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { type Entry, FORMAT, readBackup, sealedLines } from './format.ts'

test('any line separator in a text, and a line of many chunks, is read back as it was written', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'etalase-format-'))
  onTestFinished(() => rm(folder, { recursive: true }))
  const file = join(folder, 'shop.backup')
  const entries = [{ rows: [['a\u2028b\u2029c\r\nd']] }, { rows: [['é☕'.repeat(50_000)]] }, { rows: [] }]
  const lines = sealedLines(Readable.from([{ ...FORMAT, migrations: 1 }, ...entries]))
  await writeFile(file, gzipSync(await text(lines)))

  const found: Entry[] = []
  await readBackup(file, (entry) => found.push(entry))
  expect(found).toEqual(entries)
})
