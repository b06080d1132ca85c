import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join, posix } from 'node:path'

// What the copy needs to know of PostgreSQL's folder. Paths are relative to it, with forward slashes.

export const CONTROL_FILE = 'global/pg_control'
export const WAL_FOLDER = 'pg_wal'
export const PAGE_BYTES = 8192

const WAL_SEGMENT_BYTES = 16n * 1024n * 1024n
/** More than a checkpoint's own record takes in the log. */
const CHECKPOINT_BYTES = 1024n

/** PostgreSQL makes these anew when it starts. */
const DISPOSABLE =
  /^(postmaster\.|pg_(dynshmem|notify|serial|snapshots|stat|stat_tmp|subtrans)\/)|pg_internal\.init/

export interface Control {
  clusterId: bigint
  /** Positions in the log: of the latest checkpoint, and of where replay starts. */
  checkpoint: bigint
  redo: bigint
}

export function controlIn(bytes: Buffer): Control {
  return {
    clusterId: bytes.readBigUInt64LE(0),
    checkpoint: bytes.readBigUInt64LE(32),
    redo: bytes.readBigUInt64LE(40),
  }
}

/** All that a start from the latest checkpoint needs. */
export function listCluster(dataDir: string): { folders: string[]; files: string[] } {
  const { checkpoint, redo } = controlIn(readFileSync(join(dataDir, CONTROL_FILE)))
  const folders = ['']
  const files = [...new Set([redo, checkpoint + CHECKPOINT_BYTES].map(walSegmentAt))].filter((path) =>
    statSync(join(dataDir, path), { throwIfNoEntry: false }),
  )
  for (const folder of folders) {
    for (const entry of readdirSync(join(dataDir, folder), { withFileTypes: true })) {
      const path = posix.join(folder, entry.name)
      if (entry.isDirectory()) folders.push(path)
      else if (!isWal(path) && !DISPOSABLE.test(path)) files.push(path)
    }
  }
  return { folders, files }
}

export function isWal(path: string): boolean {
  return path.startsWith(`${WAL_FOLDER}/`)
}

function walSegmentAt(position: bigint): string {
  const timeline = 1n
  const parts = [timeline, position >> 32n, BigInt.asUintN(32, position) / WAL_SEGMENT_BYTES]
  return `${WAL_FOLDER}/${parts.map((part) => part.toString(16).toUpperCase().padStart(8, '0')).join('')}`
}

/** For a file of pages, the first file of its table or index. */
export function relationOf(path: string): string | undefined {
  return /^((?:global|base\/\d+)\/\d+)(?:_[a-z]+)?(?:\.\d+)?$/.exec(path)?.[1]
}

export function isBlank(bytes: Buffer): boolean {
  return bytes.equals(Buffer.alloc(bytes.length))
}

/** The position in the log of the page's latest change. */
export function pageVersion(page: Buffer): bigint {
  return (BigInt(page.readUInt32LE(0)) << 32n) | BigInt(page.readUInt32LE(4))
}

/** A page that has been set aside but never written is blank. Any other states its size. */
export function isPage(page: Buffer): boolean {
  return page.length === PAGE_BYTES && ((page.readUInt16LE(18) & 0xff00) === PAGE_BYTES || isBlank(page))
}
