import { execFile } from 'node:child_process'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { installStore } from '../../src/server/app/install-store.ts'
import type { Services } from '../../src/server/modules/services.ts'
import { csvText } from '../../src/server/platform/spreadsheet/csv-text.ts'
import { watchMemory } from '../cluster/support/memory.ts'
import { withOwnServices } from './rig/database.ts'
import { type Figure, ratioFigure } from './rig/figures.ts'
import { dishes } from './rig/menu.ts'

const SMALL = 5000
const LARGE = 50_000
const RATIO_TARGET = 12
const MEMORY_TARGET_MB = 500

interface Run {
  ms: number
  megabytes: number
}

/** The built command, each time into an empty store with two outlets, in a database of its own. */
export async function measureImport(serverUrl: string): Promise<Figure[]> {
  const [idle] = await importRuns(serverUrl, 1, 1)
  const [small] = await importRuns(serverUrl, SMALL, 1)
  const [large, again] = await importRuns(serverUrl, LARGE, 2)
  // Starting the command costs the same at any size, and would flatter the ratio.
  const [smallMs, largeMs] = [small!.ms - idle!.ms, large!.ms - idle!.ms]
  const memory = (name: string, { megabytes, ms }: Run): Figure => ({
    name,
    value: megabytes,
    unit: 'MB',
    digits: 0,
    limit: MEMORY_TARGET_MB,
    detail: `${(ms / 1000).toFixed(1)} s in all`,
  })
  return [
    {
      ...ratioFigure('Importing 50,000 rows against 5,000', largeMs / smallMs, largeMs, smallMs),
      limit: RATIO_TARGET,
    },
    memory('Peak memory for 50,000 rows', large!),
    memory('Peak memory for the same rows again', again!),
  ]
}

function importRuns(serverUrl: string, rows: number, times: number): Promise<Run[]> {
  return withOwnServices(serverUrl, (services) => runImports(services, rows, times))
}

async function runImports(services: Services, rows: number, times: number): Promise<Run[]> {
  const { config } = services
  const env = { DATABASE_URL: config.databaseUrl! }
  const folder = await mkdtemp(join(tmpdir(), 'etalase-bench-'))
  try {
    const outlets = ['Pusat', 'Cabang'].map((outlet) => ({ urlId: outlet.toLowerCase(), name: outlet }))
    await installStore(services, { urlId: 'bench', name: 'Kedai Ukur', outlets })
    const file = join(folder, 'menu.csv')
    await writeFile(file, sheetOf(rows))
    const command = [join(config.distFolder, 'server/cli.js'), 'import', file, '--outlet', '*', '--json']
    const runs: Run[] = []
    while (runs.length < times) {
      const start = performance.now()
      const running = promisify(execFile)(process.execPath, command, { env })
      const memory = watchMemory(running.child.pid!)
      const { stdout } = await running.finally(memory.stop)
      const ms = performance.now() - start
      const { counts } = JSON.parse(stdout)
      if (counts[runs.length === 0 ? 'new' : 'unchanged'] !== rows)
        throw new Error(`Unexpected counts: ${JSON.stringify(counts)}`)
      runs.push({ ms, megabytes: memory.peakMegabytes() })
    }
    return runs
  } finally {
    await rm(folder, { recursive: true })
  }
}

function sheetOf(rows: number): string {
  return csvText([
    [
      'Nama Produk',
      'SKU',
      'Kategori',
      'Merek',
      'Deskripsi',
      'Harga Modal',
      'Harga Jual',
      'Stok',
      'Berat (g)',
    ],
    ...dishes(rows).map(({ name, description, price }, index) => [
      name,
      `SKU-${index}`,
      `Rak ${index % 12} > Laci ${index % 60}`,
      `Merek ${index % 40}`,
      description,
      price / 2,
      `Rp ${price.toLocaleString('id')}`,
      index % 90,
      250,
    ]),
  ])
}
