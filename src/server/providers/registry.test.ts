import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { KEYED_GATEWAY_IDS, PROVIDERS } from './registry.ts'

const sources = readdirSync('src', { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile() && !/\.(test|fixtures)\./.test(entry.name))
  .map((entry) => join(entry.parentPath, entry.name).replaceAll('\\', '/'))
  .filter((path) => !path.includes('/migrations/'))

const naming = (word: RegExp): string[] => sources.filter((path) => word.test(readFileSync(path, 'utf8')))

test("only the table of settlers spells out cash's code", () => {
  expect(naming(/'CD'/)).toEqual(['src/domain/payments/settlement.ts'])
})

test.each(KEYED_GATEWAY_IDS)('%s is named only in its own folder and the registry', (id) => {
  const paths = naming(new RegExp(`${id}|${PROVIDERS[id].name}`, 'i'))
  expect(paths.filter((path) => !path.startsWith(`src/server/providers/${id}/`))).toEqual([
    'src/server/providers/registry.ts',
  ])
})
