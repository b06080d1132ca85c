// The program that `readApart` runs. It takes the terms as a message, and the file on standard input.
import { once } from 'node:events'
import { ApiError } from '../../../platform/http/api-error.ts'
import type { ReaderMessage } from './read-apart.ts'
import { readCatalog, type ReadingTerms } from './read-catalog.ts'

/** Products cross in batches, so that neither side copies them all at once. */
const BATCH = 1000

const send = (message: ReaderMessage): Promise<unknown> =>
  new Promise((sent) => process.send?.(message, sent))
const [terms] = (await once(process, 'message')) as [Omit<ReadingTerms, 'onProgress'>]

try {
  const { products, findings, ...file } = await readCatalog(Buffer.concat(await process.stdin.toArray()), {
    ...terms,
    onProgress: (stage, share) => void send({ stage, share }),
  })
  while (products.length > 0) await send({ products: products.splice(0, BATCH) })
  await send({ file, findings })
} catch (error) {
  if (!(error instanceof ApiError)) throw error
  await send({ refusal: error.text })
}
