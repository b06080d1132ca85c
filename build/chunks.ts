import type { Plugin, Rolldown } from 'vite'
import type { ChunkList } from '../elements/chunks.ts'

export type Output = (Rolldown.OutputChunk | Rolldown.OutputAsset)[]

/** The loader names hashed chunks, so it is built after them. */
export const chunks: ChunkList = { runtime: '', menu: [], styles: '', en: '', id: '' }
export const chunkList: Plugin = {
  name: 'chunk-list',
  resolveId: (id) => (id === 'virtual:chunks' ? '\0chunks' : null),
  load: (id) => (id === '\0chunks' ? `export default ${JSON.stringify(chunks)}` : null),
}

export function listChunks(output: Output): ChunkList {
  const scripts = output.filter((file) => file.type === 'chunk')
  const fileOf = (source: string): string => {
    const chunk = scripts.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(source)))
    if (!chunk) throw new Error(`No chunk holds ${source}`)
    return chunk.fileName
  }
  const runtime = fileOf('storefront/runtime.tsx')
  const menu = new Set([runtime, fileOf('screens/menu.tsx')])
  for (const name of menu)
    scripts.find((chunk) => chunk.fileName === name)?.imports.forEach((each) => menu.add(each))
  menu.delete(runtime)
  return {
    runtime,
    menu: [...menu],
    styles: fileOf('element/base-css.ts'),
    en: fileOf('messages/browsing-en.ts'),
    id: fileOf('messages/browsing-id.ts'),
  }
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
