import { randomUUID } from 'node:crypto'
import { openAsBlob } from 'node:fs'
import { rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { addAbortSignal, type Readable } from 'node:stream'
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
  readonly #path = join(tmpdir(), `etalase-upload-${randomUUID()}`)
  #writing: Promise<void> | undefined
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
    this.#writing = writeFile(this.#path, addAbortSignal(signal, content), { flag: 'wx', mode: 0o600 })
    await this.#writing
    const file = await openAsBlob(this.#path)
    paths.set(file, this.#path)
    return file
  }

  async discard(): Promise<void> {
    this.#ended.abort()
    heldInAll -= this.bytes
    this.bytes = 0
    await Promise.allSettled([this.#writing])
    await rm(this.#path, { force: true })
  }
}

/** Where a form's file is, until its request is answered. */
export function pathOf(file: Blob): string {
  const path = paths.get(file)
  if (!path) throw new Error('The file did not come from a form')
  return path
}
