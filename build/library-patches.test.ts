import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { expect, test } from 'vitest'
import { assertPatched, LIBRARY_PATCHES } from './library-patches.ts'

const transformOf = (patch: string) =>
  LIBRARY_PATCHES.find(({ name }) => name === patch)?.transform as (code: string, id: string) => string

test('a library that has been reworded stops the build', () => {
  const transform = transformOf('without-global')
  const id = '/node_modules/nanostores/atom/index.js'
  expect(transform('shared = globalThis.nanostoresGlobal ||= {}', id)).toBe('shared =  {}')
  expect(() => transform('shared = globalThis.nanostoresGlobal ??= {}', id)).toThrow('nanostoresGlobal')
})

test('i18next still translates without its code for fetching texts', async () => {
  const id = './node_modules/i18next/dist/esm/i18next.js'
  const code = transformOf('without-text-fetching')(readFileSync(id, 'utf8'), id)
  expect(code).toContain('class Connector extends EventEmitter {}')
  const patched: typeof import('i18next') = await import(
    `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`
  )
  const translation = { points_one: '{{count}} point', points_other: '{{count, number}} points' }
  const t = await patched.createInstance().init({ lng: 'en', resources: { en: { translation } } })
  expect([t('points', { count: 1 }), t('points', { count: 1125 }), t('unknown')]).toEqual([
    '1 point',
    '1,125 points',
    'unknown',
  ])
})

const BUNDLED = [
  '/node_modules/preact-iso/src/router.js',
  '\0vite/preload-helper.js',
  '/node_modules/nanostores/atom/index.js',
  '/node_modules/i18next/dist/esm/i18next.js',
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
