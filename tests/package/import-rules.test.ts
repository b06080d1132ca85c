import { spawnSync } from 'node:child_process'
import { copyFile, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, posix, resolve } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'

const OXLINT = resolve('node_modules/oxlint/bin/oxlint')

/** A file in each part of the layout. */
const PARTS = {
  domain: 'src/domain/money.ts',
  contract: 'src/contract/shop/orders.ts',
  ui: 'src/ui/button.tsx',
  shop: 'src/storefront/entities/order/order-api.ts',
  catalog: 'src/storefront/features/catalog/detail/carousel.tsx',
  cart: 'src/storefront/features/cart/cart-line.tsx',
  screens: 'src/storefront/screens/menu.tsx',
  element: 'src/storefront/element/controller.ts',
  render: 'src/storefront/render.tsx',
  runtime: 'src/storefront/runtime.tsx',
  elements: 'elements/loader.ts',
  console: 'src/console/board/board.tsx',
  server: 'src/server/modules/order-views/routes.ts',
  demo: 'demo/store/store.ts',
  tests: 'tests/api/support/server.ts',
}
type Part = keyof typeof PARTS

const SHARED: Part[] = ['domain', 'contract']
const VIEWS: Part[] = [...SHARED, 'ui', 'shop', 'catalog', 'cart', 'screens']
const STOREFRONT: Part[] = [...VIEWS, 'element', 'render', 'runtime']

/** Every other pair of parts is a wrong direction. */
const MAY_IMPORT: Partial<Record<Part, Part[]>> = {
  domain: [],
  contract: ['domain'],
  ui: SHARED,
  shop: [...SHARED, 'ui'],
  catalog: [...SHARED, 'ui', 'shop'],
  cart: [...SHARED, 'ui', 'shop'],
  screens: STOREFRONT,
  element: STOREFRONT,
  render: STOREFRONT,
  runtime: STOREFRONT,
  elements: STOREFRONT,
  console: [...SHARED, 'ui'],
  server: [...SHARED, 'render'],
}

const LISTED_PACKAGES = [
  'react',
  'react-dom/client',
  '@r2wc/core',
  '@r2wc/react-to-web-component',
  'preact-iso/router',
  'nanostores',
  '@nanostores/react',
  'wretch',
  'superstruct',
  'i18next',
  'dayjs',
  'dayjs/plugin/utc',
  'libphonenumber-js/min',
  'pusher-js',
  '@googlemaps/js-api-loader',
  'leaflet',
]
const OTHER_PACKAGES = [
  'lodash',
  'lodash/debounce',
  '@tanstack/react-query',
  '@sentry/react',
  'react-router',
  'preact',
  'preact-iso',
  'fastify',
  'node:fs',
]
const IN_BROWSER: Part[] = ['ui', 'shop', 'catalog', 'screens', 'element', 'runtime', 'console']

const FORMS: Record<string, (specifier: string) => string> = {
  static: (specifier) => `import { thing } from '${specifier}'\nthing()`,
  dynamic: (specifier) => `await import('${specifier}')`,
  type: (specifier) => `import type { Thing } from '${specifier}'\nexport type Things = Thing[]`,
  bare: (specifier) => `import '${specifier}'`,
  reexport: (specifier) => `export * from '${specifier}'`,
}

interface Case {
  from: Part
  specifier: string
}

const fromEach = (parts: Part[], specifiers: string[]): Case[] =>
  parts.flatMap((from) => specifiers.map((specifier) => ({ from, specifier })))

function crossings(allowed: boolean): Case[] {
  const parts = Object.keys(PARTS) as Part[]
  return parts.flatMap((from) =>
    parts
      .filter((to) => to !== from && MAY_IMPORT[from]?.includes(to) === allowed)
      .map((to) => posix.relative(posix.dirname(PARTS[from]), PARTS[to]))
      .map((path) => ({ from, specifier: path.startsWith('../') ? path : `./${path}` })),
  )
}

const REFUSED = {
  'an import in the wrong direction': crossings(false),
  'a wrong direction by a roundabout path': [
    ...fromEach(['domain'], ['./../server/app.ts']),
    ...fromEach(['server'], ['../../../../src/console/app.tsx', './../../../console/app.tsx']),
    ...fromEach(['cart'], ['../../features/catalog/tile.tsx']),
  ],
  'a browser package that is not on the list': fromEach(
    [...IN_BROWSER, ...SHARED, 'elements'],
    OTHER_PACKAGES,
  ),
  'a user interface package in the rules, the contract or the loader': fromEach(
    [...SHARED, 'elements'],
    ['react'],
  ),
}

const ACCEPTED = {
  'an import in the right direction': crossings(true),
  'an import from its own part': [
    ...fromEach(Object.keys(PARTS) as Part[], ['./neighbour.ts']),
    ...fromEach(['catalog'], ['../tile.tsx']),
    ...fromEach(['server'], ['../stock/ledger.ts', '../../cli/demo.ts']),
  ],
  'a listed package': [
    ...fromEach(IN_BROWSER, LISTED_PACKAGES),
    ...fromEach(['domain'], ['libphonenumber-js/min']),
    ...fromEach(['contract'], ['superstruct', 'wretch']),
  ],
  'any package on the server': fromEach(['server'], ['fastify', 'drizzle-orm/pg-core', 'node:fs']),
}

const CASES = [...Object.values(REFUSED), ...Object.values(ACCEPTED)].flat()

const fileOf = (each: Case, form: string): string =>
  posix.join(posix.dirname(PARTS[each.from]), `${form}-${CASES.indexOf(each)}.ts`)

let refusedFiles: Set<string>

beforeAll(async () => {
  const folder = await mkdtemp(join(tmpdir(), 'etalase-imports-'))
  await copyFile('.oxlintrc.json', join(folder, '.oxlintrc.json'))
  for (const file of Object.values(PARTS)) await mkdir(join(folder, posix.dirname(file)), { recursive: true })
  for (const [form, write] of Object.entries(FORMS)) {
    await Promise.all(CASES.map((each) => writeFile(join(folder, fileOf(each, form)), write(each.specifier))))
  }
  refusedFiles = filesWithRefusedImports(folder)
  return () => rm(folder, { recursive: true })
}, 60_000)

describe.each(Object.keys(FORMS))('in the %s form', (form) => {
  test.each(Object.entries(REFUSED))('the linter refuses %s', (_, cases) => {
    expect(cases.filter((each) => !refusedFiles.has(fileOf(each, form)))).toEqual([])
  })

  test.each(Object.entries(ACCEPTED))('the linter accepts %s', (_, cases) => {
    expect(cases.filter((each) => refusedFiles.has(fileOf(each, form)))).toEqual([])
  })
})

function filesWithRefusedImports(cwd: string): Set<string> {
  const { stdout } = spawnSync(process.execPath, [OXLINT, '--format=json'], {
    cwd,
    encoding: 'utf8',
    maxBuffer: Infinity,
  })
  const { diagnostics } = JSON.parse(stdout) as {
    diagnostics: { code: string; severity: string; filename: string }[]
  }
  const refusals = diagnostics.filter(
    ({ code, severity }) => code.includes('no-restricted-imports') && severity === 'error',
  )
  return new Set(refusals.map(({ filename }) => filename))
}
