import { randomBytes, randomUUID } from 'node:crypto'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import type { Database } from '../../src/server/platform/db/database.ts'
import { openEmbedded } from '../../src/server/platform/db/embedded.ts'
import { copyFolderIn, readCopy } from '../../src/server/platform/db/flushed-copy/copy.ts'
import { Run } from '../package/support/run.ts'
import type { Figure } from './rig/figures.ts'

const PHOTOS = 400
const PHOTO_BYTES = 150_000

/** How long the embedded database keeps a query waiting while it is copied. */
export async function measureFlushedCopy(): Promise<Figure[]> {
  const folder = await mkdtemp(join(tmpdir(), 'etalase-bench-'))
  const demo = new Run(['demo'], { ETALASE_DATA: folder })
  await demo.printed(/(is open)/)
  await demo.stop('SIGTERM')
  const db = await openEmbedded(folder)

  async function longestWait(name: string, write: () => Promise<unknown>): Promise<Figure> {
    await write()
    const writtenAt = Date.now()
    let [longest, busiest] = [0, 0]
    while (readCopy(copyFolderIn(folder))!.takenAt < writtenAt) {
      for (let query = 0; query < 100; query++) {
        const [start, used] = [performance.now(), process.cpuUsage()]
        await pause(1)
        await db.executeSql('select 1')
        longest = Math.max(longest, performance.now() - start)
        const { user, system } = process.cpuUsage(used)
        busiest = Math.max(busiest, (user + system) / 1000)
      }
    }
    return {
      name,
      value: longest,
      unit: 'ms',
      digits: 0,
      detail: `${busiest.toFixed(0)} ms of processor time`,
    }
  }

  const edit = () => db.executeSql("update products set name = name || '.'")
  try {
    return [
      await longestWait('Sample store, after an edit', edit),
      await longestWait(`After adding ${PHOTOS} photos at once`, () => addPhotos(db, PHOTOS)),
      await longestWait('Then after one more photo', () => addPhotos(db, 1)),
      await longestWait('Then after an edit', edit),
      await longestWait('Then after another edit', edit),
    ]
  } finally {
    await db.close()
    await rm(folder, { recursive: true })
  }
}

async function addPhotos(db: Database, count: number): Promise<void> {
  for (let added = 0; added < count; added++) {
    await db.executeSql('insert into images (hash, width, content) values ($1, 1, $2)', [
      randomUUID(),
      randomBytes(PHOTO_BYTES),
    ])
  }
}
