// Readies a checkout for `npm start`, `npm test` and `npm run bench`: installs and builds only what is out of date.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { giveUp, npmSucceeds } from './programs.mjs'
import { needsBuild, needsInstall, ROOT } from './staleness.mjs'

requireNode()

if (needsInstall()) {
  console.log('Installing packages.')
  // No package needs its install script, and ours would build before the check below.
  if (!npmSucceeds(['ci', '--include=dev', '--ignore-scripts'], ROOT))
    giveUp('The packages could not be installed.')
}

if (needsBuild()) {
  console.log('Building.')
  // Under any other value, Vite would compile JSX for React's development build.
  process.env.NODE_ENV = 'production'
  if (!npmSucceeds(['run', '--silent', 'build'], ROOT)) giveUp('The build failed.')
}

function requireNode() {
  /** @type {{ engines: { node: string } }} */
  const { engines } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
  const oldest = engines.node.replace('>=', '')
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0) {
    giveUp(`Etalase needs Node ${oldest} or later, and this is Node ${process.versions.node}.`)
  }
}
