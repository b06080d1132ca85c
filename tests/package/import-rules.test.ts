import { spawnSync } from 'node:child_process'
import { cp, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, posix, resolve } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'

const OXLINT = resolve('node_modules/oxlint/bin/oxlint')

/** A file in each part of the layout. */
const PARTS = {
  domain: 'src/domain/money.ts',
  contract: 'src/contract/shop/orders.ts',
  ui: 'src/ui/button.tsx',
  i18n: 'src/storefront/i18n/texts.ts',
  runtime: 'src/storefront/runtime/routing/router.ts',
  entities: 'src/storefront/entities/order/order-api.ts',
  catalog: 'src/storefront/features/catalog/detail/carousel.tsx',
  cart: 'src/storefront/features/cart/cart-line.tsx',
  screens: 'src/storefront/screens/menu.tsx',
  element: 'src/storefront/element/controller.ts',
  render: 'src/storefront/render.tsx',
  entry: 'src/storefront/runtime.tsx',
  elements: 'elements/loader.ts',
  console: 'src/console/board/board.tsx',
  platform: 'src/server/platform/http/api.ts',
  providers: 'src/server/providers/xendit/gateway.ts',
  module: 'src/server/modules/orders/index.ts',
  app: 'src/server/app/jobs.ts',
  demo: 'demo/store/store.ts',
  tests: 'tests/api/support/server.ts',
}
type Part = keyof typeof PARTS

const SHARED: Part[] = ['domain', 'contract']
const BEFORE_FEATURES: Part[] = [...SHARED, 'ui', 'i18n', 'runtime', 'entities']
const STOREFRONT: Part[] = [...BEFORE_FEATURES, 'catalog', 'cart', 'screens', 'element', 'render', 'entry']
const ON_SERVER: Part[] = ['platform', 'providers', 'module', 'app']

/** Every other pair of parts is a wrong direction. */
const MAY_IMPORT: Partial<Record<Part, Part[]>> = {
  domain: [],
  contract: ['domain'],
  ui: SHARED,
  i18n: [...SHARED, 'ui'],
  runtime: [...SHARED, 'ui', 'i18n'],
  entities: BEFORE_FEATURES,
  catalog: BEFORE_FEATURES,
  cart: BEFORE_FEATURES,
  screens: [...BEFORE_FEATURES, 'catalog', 'cart'],
  element: STOREFRONT,
  render: STOREFRONT,
  entry: STOREFRONT,
  elements: STOREFRONT,
  console: [...SHARED, 'ui'],
  platform: SHARED,
  providers: [...SHARED, 'platform'],
  module: [...SHARED, 'platform', 'providers'],
  app: [...SHARED, ...ON_SERVER, 'render'],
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
  '@sentry/react',
  'react-router',
  'preact',
  'preact-iso',
  'fastify',
  'node:fs',
]
const IN_SHOP: Part[] = ['ui', 'i18n', 'runtime', 'entities', 'catalog', 'screens', 'element', 'entry']
const IN_BROWSER: Part[] = [...IN_SHOP, 'console']

const FORMS: Record<string, (specifier: string, name: string) => string> = {
  static: (specifier, name) => `import { make${name} } from '${specifier}'`,
  dynamic: (specifier) => `await import('${specifier}')`,
  type: (specifier, name) => `import type { ${name} } from '${specifier}'`,
  'inline type': (specifier, name) => `export type Inline${name} = import('${specifier}').Thing`,
  bare: (specifier) => `import '${specifier}'`,
  reexport: (specifier) => `export * from '${specifier}'`,
}

interface Case {
  from: string
  specifier: string
}

const fromEach = (parts: Part[], specifiers: string[]): Case[] =>
  parts.flatMap((from) => specifiers.map((specifier) => ({ from: PARTS[from], specifier })))

function between(from: string, to: string): Case {
  const path = posix.relative(posix.dirname(from), to)
  return { from, specifier: path.startsWith('../') ? path : `./${path}` }
}

const inModules = (from: string, to: string): Case =>
  between(`src/server/modules/${from}`, `src/server/modules/${to}`)

function crossings(allowed: boolean): Case[] {
  const parts = Object.keys(PARTS) as Part[]
  return parts.flatMap((from) =>
    parts
      .filter((to) => to !== from && MAY_IMPORT[from]?.includes(to) === allowed)
      .map((to) => between(PARTS[from], PARTS[to])),
  )
}

const REFUSED = {
  'an import in the wrong direction': crossings(false),
  'a wrong direction by a roundabout path': [
    ...fromEach(['domain'], ['./../server/app.ts']),
    ...fromEach(
      ['module'],
      ['../../../../src/console/app.tsx', './../../../console/app.tsx', '../stores/../checkout/index.ts'],
    ),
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
  'TanStack Query outside the console': fromEach(
    [...IN_SHOP, ...SHARED, 'elements'],
    ['@tanstack/react-query'],
  ),
  'a later module': [
    inModules('orders/record-event.ts', 'payments/index.ts'),
    inModules('orders/tables.ts', 'payments/tables.ts'),
    inModules('reports/day.ts', 'settings/tables.ts'),
  ],
  'a module that has no place in the order': [inModules('checkout/routes.ts', 'unlisted/index.ts')],
  'a private file of another module': [
    inModules('payments/settle.ts', 'orders/record-event.ts'),
    inModules('payments/settle.ts', 'orders/unpaid/index.ts'),
    inModules('payments/tables.ts', 'orders/record-event.ts'),
    inModules('reports/day.ts', 'orders/record-event.ts'),
    between(PARTS.app, 'src/server/modules/orders/record-event.ts'),
  ],
  'the tables of another module': [
    inModules('payments/settle.ts', 'orders/tables.ts'),
    between(PARTS.app, 'src/server/modules/orders/tables.ts'),
  ],
}

const ACCEPTED = {
  'an import in the right direction': crossings(true),
  'an import from its own part': [
    ...fromEach(Object.keys(PARTS) as Part[], ['./neighbour.ts']),
    ...fromEach(['catalog'], ['../tile.tsx']),
    ...fromEach(['entities'], ['../cart/cart.ts']),
    inModules('orders/unpaid/routes.ts', 'orders/tables.ts'),
  ],
  'the index of an earlier module': [inModules('payments/settle.ts', 'orders/index.ts')],
  'a foreign key to an earlier module': [inModules('payments/tables.ts', 'orders/tables.ts')],
  'a report that reads tables': [inModules('reports/day.ts', 'orders/tables.ts')],
  'TanStack Query in the console': fromEach(['console'], ['@tanstack/react-query']),
  'a listed package': [
    ...fromEach(IN_BROWSER, LISTED_PACKAGES),
    ...fromEach(['domain'], ['libphonenumber-js/min']),
    ...fromEach(['contract'], ['superstruct', 'wretch']),
  ],
  'any package on the server': fromEach(ON_SERVER, ['fastify', 'drizzle-orm/pg-core', 'node:fs']),
}

const CASES = [...Object.values(REFUSED), ...Object.values(ACCEPTED)].flat()

const FORM_NAMES = Object.keys(FORMS)

/** A file has a line for every case in every form, which is blank where the case is another file's. */
const sourceOf = (file: string): string =>
  Object.values(FORMS)
    .flatMap((write) =>
      CASES.map(({ from, specifier }, index) => (from === file ? write(specifier, `Thing${index}`) : '')),
    )
    .join('\n')

let refusedLines: Set<number>

const isRefused = (each: Case, form: string): boolean =>
  refusedLines.has(FORM_NAMES.indexOf(form) * CASES.length + CASES.indexOf(each) + 1)

beforeAll(async () => {
  const folder = await mkdtemp(join(tmpdir(), 'etalase-imports-'))
  for (const path of ['.oxlintrc.json', '.ci/lint']) await cp(path, join(folder, path), { recursive: true })
  for (const file of new Set(CASES.map(({ from }) => from))) {
    await mkdir(join(folder, posix.dirname(file)), { recursive: true })
    await writeFile(join(folder, file), sourceOf(file))
  }
  refusedLines = linesWithRefusedImports(folder)
  return () => rm(folder, { recursive: true })
}, 60_000)

describe.each(FORM_NAMES)('in the %s form', (form) => {
  test.each(Object.entries(REFUSED))('the linter refuses %s', (_, cases) => {
    expect(cases.filter((each) => !isRefused(each, form))).toEqual([])
  })

  test.each(Object.entries(ACCEPTED))('the linter accepts %s', (_, cases) => {
    expect(cases.filter((each) => isRefused(each, form))).toEqual([])
  })
})

function linesWithRefusedImports(cwd: string): Set<number> {
  const { stdout } = spawnSync(process.execPath, [OXLINT, '--format=json'], {
    cwd,
    encoding: 'utf8',
    maxBuffer: Infinity,
  })
  const { diagnostics } = JSON.parse(stdout) as {
    diagnostics: { code: string; severity: string; labels: [{ span: { line: number } }] }[]
  }
  const refusals = diagnostics.filter(
    ({ code, severity }) => code === 'layout(imports)' && severity === 'error',
  )
  return new Set(refusals.map(({ labels }) => labels[0].span.line))
}
