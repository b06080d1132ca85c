import { defineConfig, type TestProjectConfiguration } from 'vitest/config'

const INSTALL_TEST = 'tests/package/install.test.ts'

const OFFLINE: TestProjectConfiguration[] = [
  { test: { name: 'unit', include: ['{src,elements,demo}/**/*.test.{ts,tsx}'], testTimeout: 60_000 } },
  { test: { name: 'api', include: ['tests/api/**/*.test.ts'], testTimeout: 60_000, hookTimeout: 120_000 } },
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

export default defineConfig(({ mode }) => ({ test: { projects: mode === 'install' ? INSTALL : OFFLINE } }))
