import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import type * as Installer from './make-stores.ts'

/** Among the packages, where its imports are found, and which Playwright's loader leaves alone. */
const FOLDER = resolve('node_modules/.cache/installer')

/** Playwright cannot load the server's source, which imports CSV files. So the run bundles what makes stores. */
export async function bundleInstaller() {
  const { build } = await import('vite')
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: ['idn-area-data'] },
    plugins: [
      {
        name: 'find-files-beside-the-source',
        transform: {
          filter: { code: 'import.meta.url' },
          handler: (code, id) => code.replaceAll('import.meta.url', JSON.stringify(pathToFileURL(id))),
        },
      },
    ],
    build: {
      ssr: 'tests/browser/support/make-stores.ts',
      outDir: FOLDER,
      rolldownOptions: { output: { entryFileNames: '[name].mjs', chunkFileNames: '[name].mjs' } },
    },
  })
}

export function loadInstaller(): Promise<typeof Installer> {
  return import(pathToFileURL(resolve(FOLDER, 'make-stores.mjs')).href)
}
