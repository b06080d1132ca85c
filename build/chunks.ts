import type { Plugin, Rolldown } from 'vite'
import type { ChunkList, DetailChunks } from '../elements/chunks.ts'

export type Output = (Rolldown.OutputChunk | Rolldown.OutputAsset)[]

/** The loader names hashed chunks, so it is built after them. */
export const chunks: ChunkList = { runtime: '', menu: [], styles: '', en: '', id: '', early: '' }
export const detail: DetailChunks = { code: [], en: '', id: '' }
export const chunkList: Plugin = {
  name: 'chunk-list',
  resolveId: (id) => (id === 'virtual:chunks' ? '\0chunks' : null),
  load: (id) =>
    id === '\0chunks'
      ? `export default ${JSON.stringify(chunks)}; export const detail = ${JSON.stringify(detail)}`
      : null,
}

export function listChunks(output: Output): void {
  const scripts = output.filter((file) => file.type === 'chunk')
  const fileOf = (source: string): string => {
    const chunk = scripts.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(source)))
    if (!chunk) throw new Error(`No chunk holds ${source}`)
    return chunk.fileName
  }
  const withImports = (file: string): string[] => {
    const names = new Set([file])
    for (const name of names)
      scripts.find((chunk) => chunk.fileName === name)?.imports.forEach((each) => names.add(each))
    return [...names]
  }
  const runtime = fileOf('storefront/runtime.tsx')
  const menu = new Set([...withImports(runtime), ...withImports(fileOf('screens/menu.tsx'))])
  Object.assign(chunks, {
    runtime,
    menu: [...menu].filter((name) => name !== runtime),
    styles: fileOf('element/base-css.ts'),
    en: fileOf('messages/browsing-en.ts'),
    id: fileOf('messages/browsing-id.ts'),
  })
  Object.assign(detail, {
    code: withImports(fileOf('screens/detail.tsx')).filter((name) => !menu.has(name)),
    en: fileOf('messages/item-en.ts'),
    id: fileOf('messages/item-id.ts'),
  })
}

/** Shared parts that the menu needs anyway. In one file with the runtime, they compress far better than apart. */
export const CORE: Rolldown.CodeSplittingGroup = {
  name(id, context) {
    const seen = new Set([id])
    for (const each of seen) context.getModuleInfo(each)?.importers.forEach((importer) => seen.add(importer))
    const isUnder = (entry: string): boolean => [...seen].some((each) => each.endsWith(entry))
    if (isUnder('storefront/runtime.tsx')) return 'core'
    if (!isUnder('screens/menu.tsx')) return null
    return /\/(features|screens)\//.test(id) ? 'menu' : 'core'
  },
  debugName: 'core',
  includeDependenciesRecursively: false,
}

/** These load with the first screen, so they take only what they use. */
const WITH_FIRST_SCREEN = ['catalog/wayfinding.tsx', 'hosted/keep-page.ts', 'analytics/ecommerce.ts']

/**
 * Small parts that several lazy screens use. Left alone, each would be a request of its own: about fifty for the
 * cart. A part goes in the first group that fits, so a group imports only from those before it.
 */
export const SHARED: Rolldown.CodeSplittingGroup = {
  name(id, context) {
    const users = lazyUsersOf(id, context)
    const isUsedBy = (...files: string[]): boolean =>
      users.some((user) => files.some((file) => user.endsWith(file)))
    if (users.length < 2 || isUsedBy(...WITH_FIRST_SCREEN)) return null
    const isInCart = isUsedBy('screens/cart.tsx')
    if (isUsedBy('/sheets.tsx') || (isInCart && isUsedBy('screens/detail.tsx', 'screens/table-banners.ts')))
      return 'kit'
    if (isInCart && isUsedBy('screens/tracking.tsx')) return 'order-parts'
    if (!isInCart || isUsedBy('screens/login.ts')) return null
    return isUsedBy('screens/payment.tsx', 'screens/account.ts') ? 'shopper-parts' : null
  },
  debugName: 'shared',
  includeDependenciesRecursively: false,
}

/** The nearest modules above this one that are loaded by `import()`. */
function lazyUsersOf(id: string, context: Rolldown.ChunkingContext): string[] {
  const isLazy = (each: string): boolean => Boolean(context.getModuleInfo(each)?.dynamicImporters.length)
  const seen = new Set([id])
  for (const each of seen)
    if (!isLazy(each)) context.getModuleInfo(each)?.importers.forEach((importer) => seen.add(importer))
  return [...seen].filter(isLazy)
}
