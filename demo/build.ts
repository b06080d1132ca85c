import { cp, mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { writeCafePages } from './cafe-pages.ts'
import { writeSitePictures, writeStorePictures } from './pictures/write.ts'
import { store } from './store/store.ts'

/** Writes all that `etalase demo` needs: `store.json`, `pictures/` and `sites/`. */
export async function buildDemo(outDir: string): Promise<void> {
  const sites = join(outDir, 'sites')
  await mkdir(outDir, { recursive: true })
  await cp(fileURLToPath(new URL('sites', import.meta.url)), sites, { recursive: true })
  await Promise.all([
    writeFile(join(outDir, 'store.json'), JSON.stringify(store)),
    writeStorePictures(join(outDir, 'pictures')),
    writeCafePages(sites),
    writeSitePictures(join(sites, 'pictures')),
  ])
}
