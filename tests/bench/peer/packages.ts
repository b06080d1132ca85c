import { statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { npmSucceeds } from '../../../.ci/programs.mjs'
import { packageRoot } from '../../../src/server/platform/paths.ts'

const FOLDER = join(packageRoot(), 'tests/bench')

/** Installs the packages of tests/bench/package.json if need be, and returns a way to load them. */
export function peerPackages(): NodeJS.Require {
  if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
    console.log('Installing Buy Button.')
    const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error']
    if (!npmSucceeds(['ci', '--prefix', FOLDER, ...flags], FOLDER))
      throw new Error('Buy Button could not be installed')
  }
  return createRequire(join(FOLDER, 'package.json'))
}

function changedAt(file: string): number {
  return statSync(join(FOLDER, file), { throwIfNoEntry: false })?.mtimeMs ?? 0
}
