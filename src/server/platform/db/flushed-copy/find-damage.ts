import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { sha256 } from '../../secrets/tokens.ts'
import { reasonOf } from '../../setup-error.ts'
import { type CopiedFile, type Copy, machineBootedAt, piecesOf, readPiece } from './copy.ts'
import {
  CONTROL_FILE,
  controlIn,
  isBlank,
  isPage,
  isWal,
  PAGE_BYTES,
  pageVersion,
  relationOf,
} from './postgres-files.ts'

/** The time of a boot is worked out from two clocks, which drift. */
const BOOT_TOLERANCE_MS = 5000

/**
 * Why the folder cannot be trusted, if it cannot. That it opens proves nothing: an emptied file reads as an empty
 * table. Between checkpoints PostgreSQL seldom does more than add to its log, which it checks by itself, so the
 * other files should equal the copy's. Later versions are believed only if the machine has stayed up since, as a
 * power cut may have kept some of them and lost others.
 */
export function findDamage(dataDir: string, copy: Copy): string | null {
  try {
    const hasStayedUp = Math.abs(machineBootedAt() - copy.bootedAt) < BOOT_TOLERANCE_MS
    const files = Object.entries(copy.files).filter(([path]) => !isWal(path))
    for (const [path, copied] of files) requireNotShrunk(dataDir, path, copied)
    const hasLaterCheckpoint = compareCheckpoints(dataDir, copy) > 0
    if (hasLaterCheckpoint && !hasStayedUp) return 'the machine stopped while it was being written'

    for (const [path, copied] of files) {
      if (path === CONTROL_FILE) continue
      for (const [piece, hash] of changedPieces(join(dataDir, path), copied)) {
        if (!hasLaterCheckpoint) return `${path} differs from what was written`
        if (relationOf(path)) requireLaterPages(path, piece, readPiece(copy, hash))
      }
    }
    return null
  } catch (error) {
    return reasonOf(error)
  }
}

/** Each with the hash of what it was. Blank room that has been added at the end is no change. */
function* changedPieces(file: string, copied: CopiedFile): Generator<[Buffer, string | undefined]> {
  const hashes = [...copied.pieces]
  let unread = copied.size
  for (const piece of piecesOf(file)) {
    const hash = hashes.shift()
    const isKept = !hash || sha256(piece.subarray(0, unread)) === hash
    if (!isKept || !isBlank(piece.subarray(unread))) yield [piece, hash]
    unread = Math.max(0, unread - piece.length)
  }
}

/** Only `VACUUM` shortens a file that is in use, and nothing runs it. */
export function requireNotShrunk(dataDir: string, path: string, { size }: Pick<CopiedFile, 'size'>): void {
  const found = statSync(join(dataDir, path), { throwIfNoEntry: false })
  if (!found) throw new Error(`${path} is missing`)
  if (found.size < size) throw new Error(`${path} is cut short`)
}

/** In a table or index, each page must be a page, and no older than it was. */
export function requireLaterPages(path: string, piece: Buffer, earlier: Buffer | null): void {
  for (let at = 0; at < piece.length; at += PAGE_BYTES) {
    const page = piece.subarray(at, at + PAGE_BYTES)
    if (!isPage(page)) throw new Error(`${path} is garbled`)
    if (earlier && at < earlier.length && pageVersion(page) < pageVersion(earlier.subarray(at)))
      throw new Error(`${path} is older than it was`)
  }
}

/** How far the folder's checkpoint is ahead of the copy's. */
function compareCheckpoints(dataDir: string, copy: Copy): number {
  const found = controlIn(readFileSync(join(dataDir, CONTROL_FILE)))
  if (String(found.clusterId) !== copy.clusterId) throw new Error(`${CONTROL_FILE} is of another database`)
  const lead = Number(found.checkpoint - BigInt(copy.checkpoint))
  if (lead < 0) throw new Error(`${CONTROL_FILE} is older than it was`)
  return lead
}
