import { basename } from 'node:path'
import { expect, test } from 'vitest'
import { assertPatched, LIBRARY_PATCHES } from './library-patches.ts'

test('a library that has been reworded stops the build', () => {
  const patch = LIBRARY_PATCHES.find(({ name }) => name === 'without-global')
  const transform = patch?.transform as (code: string, id: string) => string
  const id = '/node_modules/nanostores/atom/index.js'
  expect(transform('shared = globalThis.nanostoresGlobal ||= {}', id)).toBe('shared =  {}')
  expect(() => transform('shared = globalThis.nanostoresGlobal ??= {}', id)).toThrow('nanostoresGlobal')
})

const BUNDLED = [
  '/node_modules/preact-iso/src/router.js',
  '\0vite/preload-helper.js',
  '/node_modules/nanostores/atom/index.js',
  '/node_modules/react-dom/cjs/react-dom-client.production.js',
  '/node_modules/leaflet/dist/leaflet-src.esm.js',
  '/node_modules/pusher-js/dist/worker/pusher.worker.js',
]

test('a build with every patched file goes on', () => {
  expect(() => assertPatched(BUNDLED)).not.toThrow()
})

test.each(BUNDLED)('renaming %j stops the build', (file) => {
  const renamed = BUNDLED.map((id) => (id === file ? id.replace(/js$/, 'mjs') : id))
  expect(() => assertPatched(renamed)).toThrow(basename(file))
})
