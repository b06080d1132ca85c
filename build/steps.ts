import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { brotliCompress, gzip } from 'node:zlib'
import sharp from 'sharp'
import { runnerImport, type ViteBuilder } from 'vite'
import { buildDemo } from '../demo/build.ts'
import manifest from '../package.json' with { type: 'json' }
import { chunks, listChunks, type Output } from './chunks.ts'
import { buildGuide } from './guide.ts'
import { assertPatched } from './library-patches.ts'
import { zipWordpressPlugin } from './wordpress.ts'
import { REGISTERED_IDS } from '../src/server/providers/registry.ts'

export const dist = (path: string): string => resolve('dist', path)

async function precompress(folder: string): Promise<void> {
  const names = (await readdir(folder, { recursive: true })).filter((name) => /\.(js|css)$/.test(name))
  await Promise.all(
    names.map(async (name) => {
      const path = join(folder, name)
      const bytes = await readFile(path)
      await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes))
      await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: 9 }))
    }),
  )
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
  const { module } = await runnerImport<typeof import('../elements/generate/package-files.ts')>(
    resolve('elements/generate/package-files.ts'),
  )
  for (const [path, text] of Object.entries(module.packageFiles(manifest.version, REGISTERED_IDS)))
    await writeFile(dist(path), text)
}

export async function buildEverything(builder: ViteBuilder): Promise<void> {
  const build = async (name: string): Promise<Output> => {
    const environment = builder.environments[name]
    if (!environment) throw new Error(`No build environment is named ${name}`)
    return [await builder.build(environment)]
      .flat()
      .flatMap((result) => ('output' in result ? result.output : []))
  }
  await rm('dist', { recursive: true, force: true })
  const runtime = await build('runtime')
  assertPatched(runtime.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : [])))
  listChunks(runtime)
  chunks.early = (await build('early')).find((file) => file.type === 'chunk')?.fileName ?? ''
  await writeFile(dist('public/newest.js'), `export * from './${chunks.runtime}'\n`)
  // One at a time, because the builds share Vite's CSS plugin and its state.
  for (const name of [
    'loader',
    'storeLoader',
    'hostedLoader',
    'rescue',
    'tooOld',
    'npm',
    'client',
    'pushWorker',
    'rider',
    'ssr',
  ])
    await build(name)
  await build('pixelFrame')
  await describePackage()
  await makeConsoleInstallable()
  await writeFile(dist('public/etalase-wordpress.zip'), zipWordpressPlugin(manifest.version))
  await buildGuide(dist('guide'))
  await buildDemo(dist('demo'))
  // The elements adopt their styles from the script, so the sheet that Vite gathers is never loaded.
  await Promise.all(['public/assets', 'npm'].map((folder) => rm(dist(`${folder}/style.css`))))
  await cp('src/server/platform/db/migrations', dist('server/migrations'), { recursive: true })
  for (const script of (await readdir('src/server/platform/images')).filter((name) => name.endsWith('.mjs')))
    await cp(`src/server/platform/images/${script}`, dist(`server/${script}`))
  await precompress(dist('public'))
  await precompress(dist('console'))
  await writeFile(dist('built'), '')
}
