import type { Plugin } from 'vite'
import { isGateway, PROVIDER_IDS, PROVIDERS } from '../src/server/providers/registry.ts'

const forms: (typeof import('virtual:providers'))['default'] = PROVIDER_IDS.map((id) => {
  const { name, purpose, about, fields, needsOneOf, hook } = PROVIDERS[id]
  return { id, isGateway: isGateway(id), name, purpose, about, fields, needsOneOf, hook }
})

/** Gives the console the names, texts and key fields that the server's providers declare. */
export const providerForms: Plugin = {
  name: 'provider-forms',
  resolveId: (id) => (id === 'virtual:providers' ? '\0providers' : null),
  load: (id) => (id === '\0providers' ? `export default ${JSON.stringify(forms)}` : null),
}
