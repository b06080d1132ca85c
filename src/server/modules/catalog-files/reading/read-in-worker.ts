import { on } from 'node:events'
import { Worker } from 'node:worker_threads'
import type { ImportStage } from '../../../../contract/console/catalog-files.ts'
import { codeOf } from '../../../platform/setup-error.ts'
import { badFile, tooManyCells } from '../../../platform/spreadsheet/sheet.ts'
import type { Localized } from '../../../platform/text/localized.ts'
import type { DraftProduct } from '../draft.ts'
import { Findings, type Found } from '../findings.ts'
import type { CatalogFile, ReadingTerms } from './read-catalog.ts'

/** The build puts `worker.ts` beside this file's chunk, under this name. */
const WORKER = 'catalog-worker.js'
/** Room for an export of 100,000 rows. */
const RESOURCE_LIMITS = { maxOldGenerationSizeMb: 320, maxYoungGenerationSizeMb: 16 }

export interface WorkerInput {
  bytes: Uint8Array
  terms: Omit<ReadingTerms, 'onProgress'>
}

export type WorkerMessage =
  | { stage: ImportStage; share: number }
  | { products: DraftProduct[] }
  | { file: Omit<CatalogFile, 'products' | 'findings'>; findings: Found }
  | { refusal: Localized }

/** `readCatalog` on a thread with a heap of its own, so that no file can stall the server or use up its memory. */
export async function readInWorker(
  bytes: Buffer,
  { onProgress, ...terms }: ReadingTerms,
): Promise<CatalogFile> {
  const workerData: WorkerInput = { bytes, terms }
  const worker = new Worker(new URL(WORKER, import.meta.url), { workerData, resourceLimits: RESOURCE_LIMITS })
  const products: DraftProduct[] = []
  try {
    for await (const [message] of on(worker, 'message', { close: ['exit'] }) as AsyncIterable<
      [WorkerMessage]
    >) {
      if ('stage' in message) onProgress(message.stage, message.share)
      else if ('products' in message) products.push(...message.products)
      else if ('refusal' in message) throw badFile(message.refusal.en, message.refusal.id)
      else return { ...message.file, products, findings: Object.assign(new Findings(), message.findings) }
    }
    throw new Error('The worker ended without a result')
  } catch (error) {
    throw codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? tooManyCells() : error
  } finally {
    await worker.terminate()
  }
}
