import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { basename, join, resolve } from 'node:path'
import { brotliCompressSync, gzipSync } from 'node:zlib'
import sharp from 'sharp'
import {
  defineConfig,
  type EnvironmentOptions,
  type Plugin,
  type Rolldown,
  runnerImport,
  type ViteBuilder,
} from 'vite'
import { buildDemo } from './demo/build.ts'
import type { ChunkList } from './elements/chunks.ts'
import manifest from './package.json' with { type: 'json' }

type Output = (Rolldown.OutputChunk | Rolldown.OutputAsset)[]

const dist = (path: string): string => resolve('dist', path)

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
    digestOf(['src/storefront', 'src/contract', 'src/domain']),
  ),
}

/** Only `exec` is used from preact-iso, whose module would otherwise bring all of Preact along. */
const withoutPreact: Plugin = {
  name: 'without-preact',
  enforce: 'pre',
  resolveId: (id) => (/^preact(\/hooks)?$/.test(id) ? '\0preact' : null),
  load: (id) =>
    id === '\0preact'
      ? 'const none = () => ({}); export { none as h, none as createContext, none as cloneElement, none as toChildArray, none as useContext, none as useMemo, none as useReducer, none as useLayoutEffect, none as useRef }'
      : null,
  transform: (code, id) =>
    id.endsWith('/preact-iso/src/router.js') ? code.replace(/export function LocationProvider.*/s, '') : null,
}

/** Vite's wrapper around `import()` announces a failure on the window, where a host built with Vite answers by reloading. */
const withoutPreloadHelper: Plugin = {
  name: 'without-preload-helper',
  applyToEnvironment: ({ name }) => name !== 'client',
  transform: (_, id) =>
    id === '\0vite/preload-helper.js' ? 'export const __vitePreload = (load) => load()' : null,
}

/** Nano Stores keeps a counter on the global object, which here is the host's. */
const withoutGlobal: Plugin = {
  name: 'without-global',
  transform: (code, id) =>
    id.includes('/nanostores/atom/') ? code.replace('globalThis.nanostoresGlobal ||=', '') : null,
}

const edited = (code: string, edits: [RegExp, string][]): string =>
  edits.reduce((text, [pattern, instead]) => text.replace(pattern, instead), code)

const REACT_EDITS: [RegExp, string][] = [
  // For `onSelect`, which nothing here uses, it would leave a listener and a mark on the host's document for good.
  [/null === ownerDocument \|\|\s+ownerDocument\[listeningMarker\][^;]+;/, ''],
  // It replays a hover that came during hydration, but one that stayed inside a shadow root has lost its target.
  [/nextBlockedOn\.target\.dispatchEvent/, 'nextBlockedOn.target?.dispatchEvent'],
]

const containedReact: Plugin = {
  name: 'contained-react',
  transform: (code, id) =>
    id.endsWith('/react-dom-client.production.js') ? edited(code, REACT_EDITS) : null,
}

/** What Leaflet would leave in the host's page, or ask of its CSP, with what stands in its place. */
const LEAFLET_EDITS: [RegExp, string][] = [
  [/'_leaflet_events'/g, 'Symbol()'],
  [/\w+Class\([\w.]+, 'leaflet-drag(ging|-target)'\);/g, ''],
  [/'data:image\/gif;[^']*'/g, "''"],
  [/div\.innerHTML = '<[^']*';/g, ''],
]

/** Leaflet's main file sets `window.L`, so its ES module is used. */
const containedLeaflet: Plugin = {
  name: 'contained-leaflet',
  enforce: 'pre',
  resolveId(id, importer) {
    return id === 'leaflet' ? this.resolve('leaflet/dist/leaflet-src.esm.js', importer) : null
  },
  transform: (code, id) => (id.endsWith('/leaflet-src.esm.js') ? edited(code, LEAFLET_EDITS) : null),
}

/** Pusher's build for workers runs in a page too, and has no global, storage key, listener or script tag. */
const containedPusher: Plugin = {
  name: 'contained-pusher',
  enforce: 'pre',
  resolveId(id, importer) {
    return id === 'pusher-js' ? this.resolve('pusher-js/dist/worker/pusher.worker.js', importer) : null
  },
}

/** The loader names hashed chunks, so it is built after them. */
const chunks: ChunkList = { runtime: '', menu: [], styles: '', en: '', id: '' }
const chunkList: Plugin = {
  name: 'chunk-list',
  resolveId: (id) => (id === 'virtual:chunks' ? '\0chunks' : null),
  load: (id) => (id === '\0chunks' ? `export default ${JSON.stringify(chunks)}` : null),
}

function listChunks(output: Output): ChunkList {
  const scripts = output.filter((file) => file.type === 'chunk')
  const fileOf = (source: string): string => {
    const chunk = scripts.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(source)))
    if (!chunk) throw new Error(`No chunk holds ${source}`)
    return chunk.fileName
  }
  const runtime = fileOf('storefront/runtime.tsx')
  const menu = new Set([runtime, fileOf('screens/menu.tsx')])
  for (const name of menu)
    scripts.find((chunk) => chunk.fileName === name)?.imports.forEach((each) => menu.add(each))
  menu.delete(runtime)
  return {
    runtime,
    menu: [...menu],
    styles: fileOf('screens/base-css.ts'),
    en: fileOf('messages/browsing-en.ts'),
    id: fileOf('messages/browsing-id.ts'),
  }
}

/** Shared parts that the menu needs anyway. In one file with the runtime, they compress far better than apart. */
const CORE: Rolldown.CodeSplittingGroup = {
  name(id, context) {
    const seen = new Set([id])
    for (const each of seen) context.getModuleInfo(each)?.importers.forEach((importer) => seen.add(importer))
    const isUnder = (entry: string): boolean => [...seen].some((each) => each.endsWith(entry))
    if (isUnder('storefront/runtime.tsx')) return 'core'
    if (!isUnder('screens/menu.tsx')) return null
    return /\/(features|screens)\//.test(id) ? 'menu' : 'core'
  },
  debugName: 'core',
  includeDependenciesRecursively: false,
}

/** Has V8 compile a file on another thread as it downloads, rather than piece by piece as React first runs. */
const COMPILE_EARLY = '//# allFunctionsCalledOnLoad'
const FIRST_CHUNKS = ['runtime', 'core', 'menu']

/** Library mode, because Vite's application mode adds a preload helper that writes to the host's page. */
function browserLibrary(
  entry: string,
  outDir: string,
  format: 'es' | 'iife',
  name: string,
): EnvironmentOptions {
  return {
    consumer: 'client',
    define: { ...DEFINE, IS_HOSTED_LOADER: String(name === 'hosted.js') },
    build: {
      outDir,
      emptyOutDir: false,
      cssCodeSplit: false,
      modulePreload: false,
      lib: { entry, formats: [format], name: 'etalase' },
      rolldownOptions: {
        preserveEntrySignatures: 'allow-extension',
        treeshake: {},
        output: {
          minify: true,
          postBanner: (chunk) => (FIRST_CHUNKS.includes(chunk.name) ? COMPILE_EARLY : ''),
          codeSplitting: format === 'es' && { groups: [CORE] },
          entryFileNames: name,
          chunkFileNames: '[name]-[hash].js',
          comments: false,
        },
      },
    },
  }
}

async function precompress(folder: string): Promise<void> {
  for (const name of await readdir(folder, { recursive: true })) {
    if (!/\.(js|css)$/.test(name)) continue
    const path = join(folder, name)
    const bytes = await readFile(path)
    await writeFile(`${path}.br`, brotliCompressSync(bytes))
    await writeFile(`${path}.gz`, gzipSync(bytes, { level: 9 }))
  }
}

async function makeConsoleInstallable(): Promise<void> {
  await cp('src/console/manifest.webmanifest', dist('console/manifest.webmanifest'))
  for (const size of [192, 512])
    await sharp('src/console/icon.svg')
      .resize(size)
      .toFile(dist(`console/icon-${size}.png`))
}

/** Loaded through Vite, because the generators find the contract's files and read their text with its help. */
async function describePackage(): Promise<void> {
  const { module } = await runnerImport<typeof import('./elements/generate/package-files.ts')>(
    resolve('elements/generate/package-files.ts'),
  )
  for (const [path, text] of Object.entries(module.packageFiles(manifest.version)))
    await writeFile(dist(path), text)
}

async function buildEverything(builder: ViteBuilder): Promise<void> {
  const build = async (name: string): Promise<Output> => {
    const environment = builder.environments[name]
    if (!environment) throw new Error(`No build environment is named ${name}`)
    return [await builder.build(environment)]
      .flat()
      .flatMap((result) => ('output' in result ? result.output : []))
  }
  await rm('dist', { recursive: true, force: true })
  Object.assign(chunks, listChunks(await build('runtime')))
  await writeFile(dist('public/newest.js'), `export * from './${chunks.runtime}'\n`)
  // One at a time, because the builds share Vite's CSS plugin and its state.
  for (const name of ['loader', 'hostedLoader', 'npm', 'client', 'pushWorker', 'ssr']) await build(name)
  await describePackage()
  await makeConsoleInstallable()
  await buildDemo(dist('demo'))
  // The elements adopt their styles from the script, so the sheet that Vite gathers is never loaded.

  await Promise.all(['public/assets', 'npm'].map((folder) => rm(dist(`${folder}/style.css`))))
  await cp('src/server/db/migrations', dist('server/migrations'), { recursive: true })
  await precompress(dist('public'))
  await precompress(dist('console'))
  await writeFile(dist('built'), '')
}

export default defineConfig({
  // The console is the one HTML application, and Vite finds its page from the root.
  root: 'src/console',
  base: '/console/',
  publicDir: false,
  plugins: [
    withoutPreact,
    withoutPreloadHelper,
    withoutGlobal,
    containedReact,
    containedLeaflet,
    containedPusher,
    chunkList,
  ],
  // The server and the browser must agree on class names, and a test keeps the file names unique.
  css: { modules: { generateScopedName: (name, file) => `${basename(file).split('.')[0]}_${name}` } },
  builder: { sharedPlugins: true, buildApp: buildEverything },
  environments: {
    runtime: browserLibrary(
      resolve('src/storefront/runtime.tsx'),
      dist('public/assets'),
      'es',
      'runtime-[hash].js',
    ),
    loader: browserLibrary(resolve('elements/loader.ts'), dist('public'), 'iife', 'etalase.js'),
    hostedLoader: browserLibrary(resolve('elements/loader.ts'), dist('public'), 'iife', 'hosted.js'),
    npm: browserLibrary(resolve('elements/bundled.ts'), dist('npm'), 'es', 'elements.js'),
    client: { build: { outDir: dist('console'), emptyOutDir: false, modulePreload: { polyfill: false } } },
    pushWorker: browserLibrary(
      resolve('src/console/board/push-worker.ts'),
      dist('console'),
      'iife',
      'push-worker.js',
    ),
    ssr: {
      define: DEFINE,
      resolve: { noExternal: true, external: Object.keys(manifest.dependencies) },
      build: {
        outDir: dist('server'),
        emptyOutDir: false,
        target: 'node20',
        rolldownOptions: {
          input: { cli: resolve('src/server/cli/main.ts') },
          output: {
            chunkFileNames: '[name]-[hash].js',
            banner: (chunk) => (chunk.isEntry ? '#!/usr/bin/env node' : ''),
          },
        },
      },
    },
  },
})
