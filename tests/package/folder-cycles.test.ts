import { readdirSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { expect, test } from 'vitest'

type Import = [from: string, to: string]

function importsUnder(folder: string): Import[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /(?<!\.test|\.fixtures)\.tsx?$/.test(name))
    .map((name) => posix.join(folder, name.replaceAll('\\', '/')))
    .flatMap((file) =>
      [...readFileSync(file, 'utf8').matchAll(/(?:from |import ?\(?)'(\.[^'?]+)/g)].map(
        ([, path]): Import => [file, posix.join(posix.dirname(file), path!)],
      ),
    )
}

/** The two files or folders, side by side in one folder, that an import ties together. */
function siblings([from, to]: Import): Import {
  const paths = [from.split('/'), to.split('/')] as const
  const depth = paths[0].findIndex((name, index) => name !== paths[1][index]) + 1
  return [paths[0].slice(0, depth).join('/'), paths[1].slice(0, depth).join('/')]
}

/** One import for each tie that is part of a cycle. Imports of types count too. */
function inCycles(imports: Import[]): string[] {
  const uses = new Map<string, Map<string, Import>>()
  for (const each of imports) {
    const [from, to] = siblings(each)
    uses.set(from, (uses.get(from) ?? new Map()).set(to, each))
  }
  const reaches = (start: string, goal: string) => {
    const seen = new Set([start])
    for (const each of seen) for (const next of uses.get(each)?.keys() ?? []) seen.add(next)
    return seen.has(goal)
  }
  return [...uses].flatMap(([from, used]) =>
    [...used].filter(([to]) => reaches(to, from)).map(([, each]) => each.join(' → ')),
  )
}

test('no folder or file depends on itself through others', () => {
  const imports = ['src', 'elements', 'demo'].flatMap(importsUnder)
  expect(imports.length).toBeGreaterThan(1000)
  expect(inCycles(imports)).toEqual([])
})

test('two folders that use each other are found, though no two files do', () => {
  const oneWay: Import[] = [
    ['a/one.ts', 'b/deep/two.ts'],
    ['index.ts', 'a/one.ts'],
  ]
  expect(inCycles(oneWay)).toEqual([])
  expect(inCycles([...oneWay, ['b/three.ts', 'a/four.ts']])).toEqual([
    'a/one.ts → b/deep/two.ts',
    'b/three.ts → a/four.ts',
  ])
})
