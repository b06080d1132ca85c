import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'unit', include: ['{src,elements,demo}/**/*.test.{ts,tsx}'] } },
      {
        test: { name: 'api', include: ['tests/api/**/*.test.ts'], testTimeout: 60_000, hookTimeout: 120_000 },
      },
      { test: { name: 'package', include: ['tests/package/**/*.test.ts'], testTimeout: 120_000 } },
    ],
  },
})
