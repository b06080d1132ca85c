import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { defineConfig, type EnvironmentOptions } from 'vite'
import { chunkList, CORE, SHARED } from './build/chunks.ts'
import { LIBRARY_PATCHES } from './build/library-patches.ts'
import {
  colourMixFallbacks,
  CSS_TARGET,
  SCRIPT_TARGET,
  withoutNewArrayMethods,
} from './build/older-browsers.ts'
import { providerForms } from './build/provider-forms.ts'
import { sharedShapes } from './build/shared-shapes.ts'
import { buildEverything, dist } from './build/steps.ts'
import manifest from './package.json' with { type: 'json' }

/** The same sources give the same digest, so that servers which were built apart still agree. */
function digestOf(folders: string[]): string {
  const hash = createHash('sha256').update(JSON.stringify(manifest))
  for (const folder of folders) {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    for (const name of names.filter((each) => /(?<!\.test)\.(tsx?|css)$/.test(each)).toSorted())
      hash.update(readFileSync(join(folder, name)))
  }
  return hash.digest('base64url').slice(0, 8)
}

const DEFINE = {
  'process.env.NODE_ENV': '"production"',
  'import.meta.env.STOREFRONT_BUILD': JSON.stringify(
    digestOf(['src/storefront', 'src/ui', 'src/contract', 'src/domain']),
  ),
}

/** Has V8 compile a script at once, on another thread if it is a download, rather than as a tap or React first needs it. */
const COMPILE_EARLY = '//# allFunctionsCalledOnLoad'
const FIRST_CHUNKS = ['runtime', 'core', 'menu', 'early', 'store', 'hosted']

/** Properties that no code outside a loader reads, so their names can be shortened. */
const LOADERS_OWN = /^(loadRuntime|loadEarly|requestFirstScreen|sentScreen|showsMenu|mounting|mounted)$/

/** Library mode, because Vite's application mode adds a preload helper that writes to the host's page. */
function browserLibrary(
  entry: string,
  outDir: string,
  format: 'es' | 'iife',
  name: string,
  target = SCRIPT_TARGET,
): EnvironmentOptions {
  return {
    consumer: 'client',
    define: DEFINE,
    build: {
      outDir,
      target,
      emptyOutDir: false,
      cssCodeSplit: false,
      modulePreload: false,
      lib: { entry, formats: [format], name: 'etalase' },
      rolldownOptions: {
        preserveEntrySignatures: 'allow-extension',
        treeshake: {},
        output: {
          minify: format === 'es' || {
            compress: true,
            mangle: true,
            codegen: true,
            mangleProps: { include: LOADERS_OWN },
          },
          postBanner: (chunk) => (FIRST_CHUNKS.includes(chunk.name) ? COMPILE_EARLY : ''),
          codeSplitting: format === 'es' && { groups: [CORE, SHARED] },
          entryFileNames: name,
          chunkFileNames: '[name]-[hash].js',
          comments: false,
        },
      },
    },
  }
}

export default defineConfig({
  // The console is the one HTML application, and Vite finds its page from the root.
  root: 'src/console',
  base: '/console/',
  publicDir: false,
  plugins: [...LIBRARY_PATCHES, chunkList, providerForms, sharedShapes, withoutNewArrayMethods],
  // The server and the browser must agree on class names, and a test keeps the file names unique.
  css: {
    postcss: { plugins: [colourMixFallbacks] },
    modules: { generateScopedName: (name, file) => `${basename(file).split('.')[0]}_${name}` },
  },
  // The builds share one CSS plugin, which reads this and no environment's own.
  build: { cssTarget: CSS_TARGET },
  builder: { sharedPlugins: true, buildApp: buildEverything },
  environments: {
    runtime: browserLibrary(
      resolve('src/storefront/runtime.tsx'),
      dist('public/assets'),
      'es',
      'runtime-[hash].js',
    ),
    early: browserLibrary(resolve('elements/early.ts'), dist('public/assets'), 'es', 'early-[hash].js'),
    loader: browserLibrary(resolve('elements/entries/plain.ts'), dist('public'), 'iife', 'etalase.js'),
    storeLoader: browserLibrary(resolve('elements/entries/store.ts'), dist('public'), 'iife', 'store.js'),
    hostedLoader: browserLibrary(resolve('elements/entries/hosted.ts'), dist('public'), 'iife', 'hosted.js'),
    rescue: browserLibrary(resolve('elements/entries/rescue.ts'), dist('public'), 'es', 'rescue.js'),
    tooOld: browserLibrary(
      resolve('elements/entries/too-old.ts'),
      dist('public'),
      'iife',
      'too-old.js',
      'es2015',
    ),
    npm: browserLibrary(resolve('elements/bundled.ts'), dist('npm'), 'es', 'elements.js'),
    client: {
      build: {
        outDir: dist('console'),
        emptyOutDir: false,
        modulePreload: { polyfill: false },
        rolldownOptions: {
          // TanStack Query's "use client" lines are for server components, which the console does not have.
          checks: { moduleLevelDirective: false },
          output: {
            codeSplitting: {
              groups: [
                // React seldom changes, so a till keeps its copy through most upgrades.
                { name: 'react', test: /node_modules[\\/]react(-dom)?[\\/]/ },
                // Half of the console's weight. Apart, it downloads beside the code.
                { name: 'texts', test: /src[\\/]console[\\/]messages[\\/]/ },
                // The rest of the first screen stays together, or the kit's styles would load before the theme's.
                { name: 'console', tags: ['$initial'] },
              ],
            },
          },
        },
      },
    },
    pushWorker: browserLibrary(
      resolve('src/console/board/push-worker.ts'),
      dist('console'),
      'iife',
      'push-worker.js',
    ),
    rider: browserLibrary(resolve('src/rider/main.ts'), dist('public'), 'iife', 'rider.js'),
    pixelFrame: browserLibrary(resolve('src/pixel-frame/main.ts'), dist('public'), 'iife', 'pixel-frame.js'),
    ssr: {
      define: DEFINE,
      resolve: { noExternal: true, external: Object.keys(manifest.dependencies) },
      build: {
        outDir: dist('server'),
        emptyOutDir: false,
        target: 'node20',
        rolldownOptions: {
          input: {
            cli: resolve('src/server/app/cli/main.ts'),
            'catalog-reader': resolve('src/server/modules/catalog-files/reading/reader.ts'),
          },
          output: {
            chunkFileNames: '[name]-[hash].js',
            banner: (chunk) => (chunk.name === 'cli' ? '#!/usr/bin/env node' : ''),
          },
        },
      },
    },
  },
})
