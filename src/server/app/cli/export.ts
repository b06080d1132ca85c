import { writeFile } from 'node:fs/promises'
import { catalogCsv } from '../../modules/catalog-files/index.ts'
import type { Config } from '../../modules/services.ts'
import { reasonOf, SetupError } from '../../platform/setup-error.ts'
import { withStore } from './with-services.ts'

export function exportFile(config: Config, file: string | undefined, urlId?: string): Promise<void> {
  return withStore(config, urlId, async ({ db }, store) => {
    const csv = await catalogCsv(db, store)
    if (file === undefined) return void process.stdout.write(csv)
    await writeFile(file, csv).catch((error: unknown) => {
      throw new SetupError(`Cannot write ${file}: ${reasonOf(error)}.`)
    })
  })
}
