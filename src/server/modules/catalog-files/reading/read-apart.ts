import { type ChildProcessByStdio, fork } from 'node:child_process'
import { on, once } from 'node:events'
import type { Readable, Writable } from 'node:stream'
import { text } from 'node:stream/consumers'
import type { ImportStage } from '../../../../contract/console/catalog-files.ts'
import { badFile, tooManyCells } from '../../../platform/spreadsheet/sheet.ts'
import type { Localized } from '../../../platform/text/localized.ts'
import type { DraftProduct } from '../draft.ts'
import { Findings, type Found } from '../findings.ts'
import type { CatalogFile, ReadingTerms } from './read-catalog.ts'

/** The build puts `reader.ts` beside this file's chunk, under this name. */
const READER = 'catalog-reader.js'
/** Room for an export of 100,000 rows. The server's own `NODE_OPTIONS` come later, and so win. */
const HEAP_LIMITS = '--max-old-space-size=320 --max-semi-space-size=4'

export type ReaderMessage =
  | { stage: ImportStage; share: number }
  | { products: DraftProduct[] }
  | { file: Omit<CatalogFile, 'products' | 'findings'>; findings: Found }
  | { refusal: Localized }

/**
 * `readCatalog` in a process of its own, so that no file can stall the server or use up its memory. A thread would
 * not do: the allocator keeps much of what one has used, and the server would grow with every large file.
 */
export async function readApart(bytes: Buffer, { onProgress, ...terms }: ReadingTerms): Promise<CatalogFile> {
  const reader = fork(new URL(READER, import.meta.url), {
    execArgv: [],
    env: { ...process.env, NODE_OPTIONS: `${HEAP_LIMITS} ${process.env.NODE_OPTIONS ?? ''}` },
    serialization: 'advanced',
    stdio: ['pipe', 'ignore', 'pipe', 'ipc'],
  }) as ChildProcessByStdio<Writable, null, Readable>
  const messages = on(reader, 'message', { close: ['close'] }) as AsyncIterable<[ReaderMessage]>
  const ended = Promise.all([text(reader.stderr), once(reader, 'close').catch(() => {})])
  reader.send(terms)
  // A reader that has died takes no more, and says why below.
  reader.stdin.on('error', () => {}).end(bytes)

  const products: DraftProduct[] = []
  try {
    for await (const [message] of messages) {
      if ('stage' in message) onProgress(message.stage, message.share)
      else if ('products' in message) products.push(...message.products)
      else if ('refusal' in message) throw badFile(message.refusal.en, message.refusal.id)
      else return { ...message.file, products, findings: Object.assign(new Findings(), message.findings) }
    }
    const [complaint] = await ended
    throw complaint.includes('out of memory') ? tooManyCells() : new Error(`The reader failed: ${complaint}`)
  } finally {
    reader.kill()
    await ended
  }
}
