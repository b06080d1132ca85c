import { defineConfig, type TestProjectConfiguration } from 'vitest/config'
import { BaseSequencer, type TestSpecification } from 'vitest/node'
import { BRIEFLY } from './.ci/programs.mjs'

const INSTALL_TEST = 'tests/package/install.test.ts'

/** Files share a worker's modules, which hold no state. Loading them, and PGlite, anew costs more than the tests. */
const SHARED = {
  isolate: false,
  unstubEnvs: true,
  restoreMocks: true,
  execArgv: BRIEFLY,
  testTimeout: 60_000,
  // Node 20 cannot start a worker from TypeScript. The tests of the built package use the real one.
  alias: [{ find: /\/read-in-worker\.ts$/, replacement: '/read-in-worker.fixtures.ts' }],
}

/**
 * CI has no time to run every API test on both databases. It runs all on PostgreSQL, and then on the embedded one
 * those that reach every route and job, or that depend on which database it is.
 */
const API_FILES = process.env.API_TESTED_ON_POSTGRES
  ? '{fuzz,trading-day,stored,backup,operations,jobs,realtime,races,checkout,catalog,search,console-import}'
  : '**/*'

const API: TestProjectConfiguration = {
  test: { ...SHARED, name: 'api', include: [`tests/api/${API_FILES}.test.ts`], hookTimeout: 120_000 },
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
  {
    test: {
      name: 'package',
      include: ['tests/package/**/*.test.ts'],
      exclude: [INSTALL_TEST],
      testTimeout: 120_000,
    },
  },
]

/** It needs the package registry, so it runs only when asked for: `npm run test:install`. */
const INSTALL: TestProjectConfiguration[] = [
  { test: { name: 'install', include: [INSTALL_TEST], testTimeout: 60_000, hookTimeout: 600_000 } },
]

/** These need PostgreSQL's programs: `npm run test:postgres`. */
const POSTGRES: TestProjectConfiguration[] = [
  API,
  {
    test: {
      ...SHARED,
      name: 'cluster',
      include: ['tests/cluster/**/*.test.ts'],
      testTimeout: 300_000,
      hookTimeout: 120_000,
    },
  },
]

const BY_MODE: Record<string, TestProjectConfiguration[]> = { install: INSTALL, postgres: POSTGRES }

/** Files that run real processes take the longest. Left until last, one would keep the other workers idle. */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ project }: TestSpecification): number =>
      Number(['package', 'cluster'].includes(project.name))
    return (await super.sort(files)).toSorted((a, b) => isSlow(b) - isSlow(a))
  }
}

export default defineConfig(({ mode }) => ({
  test: { maxWorkers: '100%', sequence: { sequencer: SlowestFirst }, projects: BY_MODE[mode] ?? OFFLINE },
}))
