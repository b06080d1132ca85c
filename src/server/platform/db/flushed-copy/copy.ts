import { closeSync, existsSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs'
import { uptime } from 'node:os'
import { join } from 'node:path'
import { sha256 } from '../../secrets/tokens.ts'

// The copy is a folder of pieces, each named by its hash, and a manifest that says which make up each file.
// So a new copy writes only what changed, and takes the old one's place by a single rename.

const PIECE_BYTES = 1024 * 1024
export const MANIFEST = 'manifest'

export interface CopiedFile {
  size: number
  pieces: string[]
  /** When it was last modified. Null if so lately that a further change could get the same time. */
  modifiedAt: number | null
}

export interface Manifest {
  takenAt: number
  bootedAt: number
  /** From the control file, in decimal. */
  clusterId: string
  checkpoint: string
  folders: string[]
  files: Record<string, CopiedFile>
}

export interface Copy extends Manifest {
  folder: string
}

export function copyFolderIn(dataFolder: string): string {
  return join(dataFolder, 'flushed-copy')
}

export function machineBootedAt(): number {
  return Date.now() - uptime() * 1000
}

export function sealManifest(manifest: Manifest): string {
  const json = JSON.stringify(manifest)
  return `${sha256(json)}\n${json}`
}

/** Null if there is none, or its manifest is damaged. */
export function readCopy(folder: string): Copy | null {
  if (!existsSync(join(folder, MANIFEST))) return null
  const [seal, json = ''] = readFileSync(join(folder, MANIFEST), 'utf8').split('\n')
  return seal === sha256(json) ? { ...(JSON.parse(json) as Manifest), folder } : null
}

export function piecesIn({ files }: Manifest): Set<string> {
  return new Set(Object.values(files).flatMap(({ pieces }) => pieces))
}

/** Null if it is missing or damaged. */
export function readPiece({ folder }: Copy, hash: string | undefined): Buffer | null {
  const bytes = hash && existsSync(join(folder, hash)) ? readFileSync(join(folder, hash)) : null
  return bytes && sha256(bytes) === hash ? bytes : null
}

/** Each is good only until the next is read. */
export function* piecesOf(file: string): Generator<Buffer> {
  const handle = openSync(file, 'r')
  const buffer = Buffer.allocUnsafe(Math.min(PIECE_BYTES, fstatSync(handle).size))
  try {
    for (let length; (length = readSync(handle, buffer)) > 0;) yield buffer.subarray(0, length)
  } finally {
    closeSync(handle)
  }
}
