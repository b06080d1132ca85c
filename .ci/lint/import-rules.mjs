// A plugin for oxlint. Its own rule for imports matches how a path is spelled, and this one where it leads.
import { posix, relative, sep } from 'node:path'
import { PARTS, SERVER_MODULES } from './layout.mjs'

const MODULES = 'src/server/modules/'

/** @type {(path: string, folder: string) => boolean} */
const isIn = (path, folder) => path === folder || path.startsWith(`${folder}/`)

/**
 * Why a file may not import this, or undefined if it may.
 * @param {string} file From the project's root.
 * @param {string} specifier
 */
function refusal(file, specifier) {
  const part = PARTS.find(({ folder }) => isIn(file, folder.replace('/*', '')))
  if (!part) return undefined
  if (!specifier.startsWith('.')) {
    const isListed = part.packages?.some((name) => isIn(specifier, name)) ?? true
    return isListed ? undefined : `The packages of ${part.folder} are a fixed list, in .ci/lint/layout.mjs.`
  }
  const target = posix.join(posix.dirname(file), specifier)
  const own = file.split('/', part.folder.split('/').length).join('/')
  const allowed = [...new Set([own, ...part.uses])]
  if (!allowed.some((folder) => isIn(target, folder))) return `${own} may import only ${allowed.join(', ')}.`
  return moduleRefusal(file, target)
}

/** @type {(file: string, target: string) => string | undefined} */
function moduleRefusal(file, target) {
  const from = moduleOf(file)
  const to = moduleOf(target)
  if (!to || to === from) return undefined
  const place = SERVER_MODULES.indexOf(to)
  if (place < 0) return `Give the module ${to} its place in .ci/lint/layout.mjs.`
  if (isIn(file, 'src/server/modules') && place > SERVER_MODULES.indexOf(from ?? ''))
    return `${to} is a later module. Subscribe to an event, or move this code to a module after both.`
  if (target === `${MODULES}${to}/index.ts`) return undefined
  // Foreign keys, and the read-only queries of reports.
  if (isTables(target) && (isTables(file) || from === 'reports')) return undefined
  return `This file is private to ${to}. Import what its index.ts offers.`
}

/** @type {(path: string) => string | undefined} */
const moduleOf = (path) => /^src\/server\/modules\/([^/]+)\//.exec(path)?.[1]

/** @type {(path: string) => boolean} */
const isTables = (path) => posix.basename(path) === 'tables.ts'

/** @typedef {{ source?: { value?: unknown } | null }} ImportNode */
/** @typedef {{ cwd: string, filename: string, report(fault: { node: object, message: string }): void }} Context */

/** @param {Context} context */
function checkImports(context) {
  const file = relative(context.cwd, context.filename).replaceAll(sep, '/')
  /** @param {ImportNode} node */
  const check = ({ source }) => {
    const message = typeof source?.value === 'string' && refusal(file, source.value)
    if (message) context.report({ node: source, message })
  }
  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportNamedDeclaration: check,
    ExportAllDeclaration: check,
    TSImportType: check,
  }
}

export default { meta: { name: 'layout' }, rules: { imports: { create: checkImports } } }
