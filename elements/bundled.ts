import { defineElements } from './define.ts'

// `import 'etalase/elements'`: the elements name their own `store` and `api`. On a server it does nothing.
if (typeof customElements !== 'undefined') {
  defineElements({ hosted: false, loadRuntime: () => import('../src/storefront/runtime.tsx') })
}
