import { defineConfig, type TestProjectConfiguration } from 'vitest/config'
import { BaseSequencer, type TestSpecification } from 'vitest/node'
import { THRIFTILY } from './.ci/programs.mjs'

const INSTALL_TEST = 'tests/package/install.test.ts'

/** These only end a test that hangs, so they leave room for a slow machine. */
const PATIENCE = { testTimeout: 300_000, hookTimeout: 300_000 }

/** Files share a worker's modules, which hold no state. Loading them, and PGlite, anew costs more than the tests. */
const SHARED = {
  ...PATIENCE,
  isolate: false,
  unstubEnvs: true,
  restoreMocks: true,
  execArgv: THRIFTILY,
  // Keeps compiled files, by their content, for the other projects and the next run.
  experimental: { fsModuleCache: true },
  // Node 20 cannot run the reader from TypeScript. The tests of the built package use the real one.
  alias: [{ find: /\/read-apart\.ts$/, replacement: '/read-apart.fixtures.ts' }],
}

/** On the PostgreSQL server that `TEST_DATABASE_URL` names, else on the embedded database. */
const API: TestProjectConfiguration = {
  test: {
    ...SHARED,
    name: 'api',
    include: ['tests/api/**/*.test.ts'],
    globalSetup: 'tests/api/support/template.ts',
  },
}

function onEmbedded(apiFiles: string): TestProjectConfiguration {
  return {
    test: {
      ...SHARED,
      name: 'embedded',
      include: [`tests/api/{${apiFiles}}.test.ts`],
      env: { TEST_DATABASE_URL: '' },
    },
  }
}

const OFFLINE: TestProjectConfiguration[] = [
  {
    test: {
      ...SHARED,
      name: 'unit',
      include: ['{src,elements,build,demo}/**/*.test.{ts,tsx}'],
      unstubGlobals: true,
    },
  },
  API,
  // Each of these has a test that only the embedded database can run.
  ...(process.env.TEST_DATABASE_URL ? [onEmbedded('stored,trading-day')] : []),
  {
    test: {
      ...PATIENCE,
      name: 'package',
      include: ['tests/package/**/*.test.ts'],
      exclude: [INSTALL_TEST],
    },
  },
]

/** It needs the package registry, so it runs only when asked for: `npm run test:install`. */
const INSTALL: TestProjectConfiguration[] = [
  { test: { name: 'install', include: [INSTALL_TEST], testTimeout: 60_000, hookTimeout: 600_000 } },
]

/** `npm run test:embedded` repeats the files that reach every route and job, or depend on which database it is. */
const EMBEDDED = [
  onEmbedded('fuzz,backup,operations,jobs,realtime,races,checkout,catalog,search,console-import'),
]

/** These start PostgreSQL servers of their own: `npm run test:cluster`. */
const CLUSTER: TestProjectConfiguration[] = [
  {
    test: {
      ...SHARED,
      name: 'cluster',
      include: ['tests/cluster/**/*.test.ts'],
    },
  },
]

const BY_MODE: Record<string, TestProjectConfiguration[]> = {
  install: INSTALL,
  embedded: EMBEDDED,
  cluster: CLUSTER,
}

/** Files that run real processes take the longest. Left until last, one would keep the other workers idle. */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ project }: TestSpecification): number => Number(project.name === 'package')
    return (await super.sort(files)).toSorted((a, b) => isSlow(b) - isSlow(a))
  }
}

export default defineConfig(({ mode }) => ({
  test: { maxWorkers: '100%', sequence: { sequencer: SlowestFirst }, projects: BY_MODE[mode] ?? OFFLINE },
}))
