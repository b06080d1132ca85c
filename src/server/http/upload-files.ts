import { createWriteStream, openAsBlob } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import type { FastifyRequest } from 'fastify'
import { isShopCall } from './cors.ts'

/** For all uploads together. Anybody can become a guest, so shoppers' files leave room for the console's. */
const MAX_HELD_BYTES = { shop: 80 * 1024 * 1024, console: 200 * 1024 * 1024 }

const paths = new WeakMap<Blob, string>()
let heldInAll = 0

/** A request's file, which waits on disk so that many at once take no memory. */
export class Upload {
  readonly #maxInAll: number
  readonly #ended = new AbortController()
  #folder: Promise<string> | undefined
  bytes = 0

  constructor(request: FastifyRequest) {
    this.#maxInAll = MAX_HELD_BYTES[isShopCall(request) ? 'shop' : 'console']
  }

  /** False if there is no room for that many more. */
  count(bytes: number): boolean {
    if (this.#ended.signal.aborted) return false
    this.bytes += bytes
    heldInAll += bytes
    return heldInAll <= this.#maxInAll
  }

  async keep(content: Readable): Promise<Blob> {
    const { signal } = this.#ended
    signal.throwIfAborted()
    this.#folder = mkdtemp(join(tmpdir(), 'etalase-upload-'))
    const path = join(await this.#folder, 'file')
    signal.throwIfAborted()
    await pipeline(content, createWriteStream(path), { signal })
    const file = await openAsBlob(path)
    paths.set(file, path)
    return file
  }

  async discard(): Promise<void> {
    this.#ended.abort()
    heldInAll -= this.bytes
    this.bytes = 0
    const folder = await this.#folder?.catch(() => undefined)
    if (folder) await rm(folder, { recursive: true, force: true, maxRetries: 2 })
  }
}

/** Where a form's file is, until its request is answered. */
export function pathOf(file: Blob): string {
  const path = paths.get(file)
  if (!path) throw new Error('The file did not come from a form')
  return path
}
