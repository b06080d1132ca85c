import { expect, test } from 'vitest'
import { LIBRARY_PATCHES } from './library-patches.ts'

test('a library that has been reworded stops the build', () => {
  const patch = LIBRARY_PATCHES.find(({ name }) => name === 'without-global')
  const transform = patch?.transform as (code: string, id: string) => string
  const id = '/node_modules/nanostores/atom/index.js'
  expect(transform('shared = globalThis.nanostoresGlobal ||= {}', id)).toBe('shared =  {}')
  expect(() => transform('shared = globalThis.nanostoresGlobal ??= {}', id)).toThrow('nanostoresGlobal')
})
