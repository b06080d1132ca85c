import { openApiDocument } from '../../src/contract/openapi/document.ts'
import { manifest } from './manifest.ts'
import { elementTypes, reactTypes, vueTypes } from './types.ts'

const TYPES_ONLY = 'export {}\n'

/** What the package says about itself, by path under `dist/`. */
export function packageFiles(version: string, ids: Record<string, string[]>): Record<string, string> {
  return {
    'custom-elements.json': JSON.stringify(manifest, null, 2),
    'npm/elements.d.ts': elementTypes,
    'npm/for-react.d.ts': reactTypes,
    'npm/for-react.js': TYPES_ONLY,
    'npm/for-vue.d.ts': vueTypes,
    'npm/for-vue.js': TYPES_ONLY,
    'public/openapi.json': JSON.stringify(openApiDocument(version, ids)),
  }
}
