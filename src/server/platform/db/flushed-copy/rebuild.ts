import { appendFileSync, cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Copy, readPiece } from './copy.ts'
import { WAL_FOLDER } from './postgres-files.ts'

/**
 * Makes a database at `target` from the copy, which `prove` must open. The damaged folder's log may hold later
 * changes, and PostgreSQL replays it for as far as its checksums hold.
 */
export async function rebuild(
  copy: Copy,
  damagedDir: string,
  target: string,
  prove: () => Promise<void>,
): Promise<void> {
  unpack(copy, target)
  try {
    cpSync(join(damagedDir, WAL_FOLDER), join(target, WAL_FOLDER), { recursive: true })
    await prove()
  } catch {
    unpack(copy, target)
    await prove()
  }
}

function unpack(copy: Copy, target: string): void {
  rmSync(target, { recursive: true, force: true })
  for (const folder of copy.folders) mkdirSync(join(target, folder), { mode: 0o700 })
  for (const [path, { pieces }] of Object.entries(copy.files)) {
    writeFileSync(join(target, path), '')
    for (const hash of pieces) {
      const piece = readPiece(copy, hash)
      if (!piece) throw new Error(`its copy of ${path} is damaged too`)
      appendFileSync(join(target, path), piece)
    }
  }
}
