import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'
import { findOnPath, giveUp, isProgram, isRoot, succeeds } from './programs.mjs'

const VARIABLES = ['CHROMIUM', 'CHROME_PATH', 'CHROME_BIN']
const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chromium-headless-shell',
]

/** The path of a Chromium to drive. One is installed if the machine has none. */
export async function requireBrowser() {
  return (
    namedBrowser(VARIABLES) ??
    NAMES.map(findOnPath).find(Boolean) ??
    (await playwrightBrowser()) ??
    (await installPlaywrightBrowser()) ??
    installDebianBrowser() ??
    giveUp('No browser could be installed. Install Chromium or Chrome, or set CHROMIUM to the path of one.')
  )
}

/** The path of a Firefox to drive, if the machine has one. */
export function findFirefox() {
  return namedBrowser(['FIREFOX']) ?? ['firefox-esr', 'firefox'].map(findOnPath).find(Boolean)
}

/** @param {string[]} variables */
function namedBrowser(variables) {
  for (const variable of variables) {
    const value = process.env[variable]
    if (!value) continue
    const path = findOnPath(value) ?? resolve(value)
    return isProgram(path) ? path : giveUp(`${variable} is "${value}", which is not a program.`)
  }
  return undefined
}

async function playwrightBrowser() {
  const path = (await import('playwright-core')).chromium.executablePath()
  return isProgram(path) ? path : undefined
}

async function installPlaywrightBrowser() {
  console.log("No browser was found. Installing Playwright's Chromium.")
  const cli = join(dirname(createRequire(import.meta.url).resolve('playwright-core')), 'cli.js')
  const libraries = isRoot && findOnPath('apt-get') ? ['--with-deps'] : []
  const installed = succeeds(process.execPath, [cli, 'install', ...libraries, '--no-shell', 'chromium'])
  return installed ? playwrightBrowser() : undefined
}

function installDebianBrowser() {
  if (!isRoot || !findOnPath('apt-get')) return undefined
  console.log("Playwright's Chromium could not be installed. Installing Debian's chromium package.")
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  const installed =
    succeeds('apt-get', ['update', '-qq'], { env }) &&
    succeeds('apt-get', ['install', '-qq', '--no-install-recommends', 'chromium'], { env })
  return installed ? findOnPath('chromium') : undefined
}
