import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'

const FOLDER = 'dist/public/assets'
const chunks = readdirSync(FOLDER).filter((name) => name.endsWith('.js'))
const imports = new Map(
  chunks.map((name) => [
    name,
    readFileSync(join(FOLDER, name), 'utf8').match(/(?<=(?:from|import)["`]\.\/)[\w.-]+\.js/g) ?? [],
  ]),
)

/** The files that must arrive before this one can run. */
function neededBy(chunk: string): string[] {
  const needed = new Set<string>(imports.get(chunk))
  for (const name of needed) imports.get(name)?.forEach((each) => needed.add(each))
  return [...needed]
}

test('no chunk needs itself, which would run its modules out of order', () => {
  expect(chunks.filter((name) => neededBy(name).includes(name))).toEqual([])
})

test.each([
  ['detail', 6],
  ['cart', 20],
  ['payment', 20],
])('the code of the %s screen needs at most %i more files', (screen, most) => {
  const { length } = neededBy(chunks.find((name) => new RegExp(`^${screen}-[\\w-]{8}\\.js$`).test(name))!)
  expect(length).toBeGreaterThan(0)
  expect(length).toBeLessThanOrEqual(most)
})
