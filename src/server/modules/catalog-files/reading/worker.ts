import { parentPort, workerData } from 'node:worker_threads'
import { ApiError } from '../../../platform/http/api-error.ts'
import { readCatalog } from './read-catalog.ts'
import type { WorkerInput, WorkerMessage } from './read-in-worker.ts'

/** Products cross in batches, so that neither side copies them all at once. */
const BATCH = 1000

const send = (message: WorkerMessage): void => parentPort?.postMessage(message)
const { bytes, terms } = workerData as WorkerInput

try {
  const { products, findings, ...file } = await readCatalog(
    Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
    { ...terms, onProgress: (stage, share) => send({ stage, share }) },
  )
  while (products.length > 0) send({ products: products.splice(0, BATCH) })
  send({ file, findings })
} catch (error) {
  if (!(error instanceof ApiError)) throw error
  send({ refusal: error.text })
}
