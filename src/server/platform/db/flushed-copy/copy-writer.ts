import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { readdir, rename, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { flushFile, flushFolder } from '../../flush.ts'
import { sha256 } from '../../secrets/tokens.ts'
import {
  type CopiedFile,
  type Copy,
  machineBootedAt,
  type Manifest,
  MANIFEST,
  piecesIn,
  piecesOf,
  readPiece,
  sealManifest,
} from './copy.ts'
import { requireLaterPages, requireNotShrunk } from './find-damage.ts'
import { CONTROL_FILE, controlIn, isWal, listCluster, relationOf } from './postgres-files.ts'

/** The coarsest that a file system keeps a file's time. */
const FILE_TIME_MS = 2000
const FLUSHES_AT_ONCE = 16

/** Writes a copy in two steps, so that the database waits for the first and never for the disk. */
export class CopyWriter {
  readonly #dataDir: string
  readonly #folder: string
  #copy: Copy | null
  /** The pieces that are whole and on the disk. One that has been damaged is written again. */
  #flushed: Set<string>

  constructor(dataDir: string, folder: string, copy: Copy | null) {
    this.#dataDir = dataDir
    this.#folder = folder
    this.#copy = copy
    this.#flushed = new Set(copy && [...piecesIn(copy)].filter((hash) => readPiece(copy, hash)))
  }

  /**
   * Reads what has changed, while the database is at a checkpoint and still. It throws rather than take in damage.
   * `relations` is the first file of every table and index.
   */
  gather(relations: Set<string>): Manifest {
    this.#requireNothingLost(relations)
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 })
    const { clusterId, checkpoint } = controlIn(readFileSync(join(this.#dataDir, CONTROL_FILE)))
    const { folders, files } = listCluster(this.#dataDir)
    const written = new Set(this.#flushed)
    return {
      takenAt: Date.now(),
      bootedAt: machineBootedAt(),
      clusterId: String(clusterId),
      checkpoint: String(checkpoint),
      folders,
      files: Object.fromEntries(files.map((path) => [path, this.#gatherFile(path, written)])),
    }
  }

  /** Until the rename, the earlier copy stands whole. */
  async commit(manifest: Manifest): Promise<void> {
    const inCopy = (name: string): string => join(this.#folder, name)
    const pieces = piecesIn(manifest)
    const unflushed = [...pieces].filter((hash) => !this.#flushed.has(hash)).map(inCopy)
    const unfinished = inCopy(`${MANIFEST}.unfinished`)
    await writeFile(unfinished, sealManifest(manifest))
    unflushed.push(unfinished)
    while (unflushed.length > 0) await Promise.all(unflushed.splice(0, FLUSHES_AT_ONCE).map(flushFile))
    await flushFolder(this.#folder)
    await rename(unfinished, inCopy(MANIFEST))
    this.#copy = { ...manifest, folder: this.#folder }
    this.#flushed = pieces
    await Promise.all([this.#folder, dirname(this.#folder)].map(flushFolder))

    for (const name of await readdir(this.#folder))
      if (name !== MANIFEST && !pieces.has(name)) await rm(inCopy(name))
  }

  #requireNothingLost(relations: Set<string>): void {
    const ownFolders = new Set([...relations].map((path) => dirname(path)))
    for (const [path, copied] of Object.entries(this.#copy?.files ?? {})) {
      const relation = relationOf(path)
      const wasDropped = relation && ownFolders.has(dirname(relation)) && !relations.has(relation)
      if (!wasDropped && !isWal(path)) requireNotShrunk(this.#dataDir, path, copied)
    }
    for (const path of relations)
      if (!this.#copy?.files[path]) requireNotShrunk(this.#dataDir, path, { size: 0 })
  }

  #gatherFile(path: string, written: Set<string>): CopiedFile {
    const file = join(this.#dataDir, path)
    const { size, mtimeMs } = statSync(file)
    const before = this.#copy?.files[path]
    const isUnchanged = before?.modifiedAt === mtimeMs && before.size === size
    if (isUnchanged && before.pieces.every((hash) => written.has(hash))) return before

    const pieces: string[] = []
    for (const piece of piecesOf(file)) {
      const [hash, earlier] = [sha256(piece), before?.pieces[pieces.length]]
      if (hash !== earlier && relationOf(path))
        requireLaterPages(path, piece, this.#copy && readPiece(this.#copy, earlier))
      if (!written.has(hash)) writeFileSync(join(this.#folder, hash), piece)
      written.add(hash)
      pieces.push(hash)
    }
    return { size, pieces, modifiedAt: Math.abs(Date.now() - mtimeMs) > FILE_TIME_MS ? mtimeMs : null }
  }
}
