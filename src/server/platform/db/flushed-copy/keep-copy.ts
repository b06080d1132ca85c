import type { PGlite, Transaction } from '@electric-sql/pglite'
import { reasonOf } from '../../setup-error.ts'
import type { CopyWriter } from './copy-writer.ts'

/** Leaves the rest of the promised minute for a long transaction and a slow disk. */
export const COPY_EVERY_MS = 20_000

/** Copies now, and then whenever something has been written. Returns what closes the database and copies it last. */
export async function keepCopy(
  pglite: PGlite,
  writer: CopyWriter,
  warn: (sentence: string) => void,
): Promise<() => Promise<void>> {
  let copiedMark: string | undefined
  let lastFault: string | undefined
  let underWay: Promise<void> | undefined

  async function copyIfWritten(): Promise<void> {
    // The transaction keeps every other query waiting, so the files are of one moment.
    const gathered = await pglite.transaction(async (tx) => {
      const mark = await writeMarkOf(tx)
      if (mark === copiedMark) return null
      await tx.exec('checkpoint')
      return { mark, manifest: writer.gather(await relationsOf(tx)) }
    })
    if (!gathered) return
    await writer.commit(gathered.manifest)
    copiedMark = gathered.mark
    lastFault = undefined
  }

  // A shop that cannot be copied, as on a full disk, goes on trading.
  function report(error: unknown): void {
    const fault = reasonOf(error)
    if (fault !== lastFault)
      warn(
        `Cannot bring the flushed copy up to date: ${fault}. A power cut would lose the changes since the last one.`,
      )
    lastFault = fault
  }

  await copyIfWritten().catch(report)
  const timer = setInterval(() => {
    underWay ??= copyIfWritten()
      .catch(report)
      .finally(() => (underWay = undefined))
  }, COPY_EVERY_MS).unref()

  return async () => {
    clearInterval(timer)
    await underWay
    const relations = await relationsOf(pglite).finally(() => pglite.close())
    // Closing is itself a checkpoint, which the next start must find in the copy.
    try {
      await writer.commit(writer.gather(relations))
    } catch (error) {
      report(error)
    }
  }
}

/** It changes with every transaction that writes. */
async function writeMarkOf(tx: Transaction): Promise<string | undefined> {
  return (await tx.query<{ mark: string }>('select pg_current_snapshot()::text as mark')).rows[0]?.mark
}

async function relationsOf(client: PGlite | Transaction): Promise<Set<string>> {
  const { rows } = await client.query<{ path: string | null }>(
    "select pg_relation_filepath(oid) as path from pg_class where relpersistence = 'p'",
  )
  return new Set(rows.flatMap(({ path }) => path ?? []))
}
