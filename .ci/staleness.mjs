import { existsSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('..', import.meta.url))
const SOURCES = [
  'src',
  'elements',
  'demo',
  'wordpress',
  'docs/guide',
  'build',
  'package.json',
  'tsconfig.json',
  'vite.lib.config.ts',
]
const NOT_BUILT = /\.(test|fixtures)\.tsx?$/
/** npm and the build each write their file last, so an interrupted run leaves none. */
const INSTALLED = 'node_modules/.package-lock.json'
const BUILT = 'dist/built'

export function needsInstall() {
  return changedAt(INSTALLED) < changedAt('package-lock.json') || !existsSync(join(ROOT, 'node_modules/vite'))
}

export function needsBuild() {
  return changedAt(BUILT) < Math.max(...[INSTALLED, ...SOURCES].map(changedAt))
}

/**
 * When a file, or anything in a folder, last changed; 0 if it is missing. A folder's own time shows deletions.
 * @param {string} path
 * @returns {number}
 */
function changedAt(path) {
  const stats = statSync(join(ROOT, path), { throwIfNoEntry: false })
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0
  const inside = readdirSync(join(ROOT, path)).filter((name) => !NOT_BUILT.test(name))
  return Math.max(stats.mtimeMs, ...inside.map((name) => changedAt(join(path, name))))
}
