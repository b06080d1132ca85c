import chunks from 'virtual:chunks'
import type { Runtime } from '../src/storefront/element/contract.ts'
import { defineElements } from './define.ts'
import { requestFirstScreen } from './first-screen.ts'
import { isTooOld, mayBeMangled, type Rescue, whenParsed } from './mangled.ts'
import { script } from './own-script.ts'
import type { Source } from './store-element.ts'

// Defines the tags at once, and fetches the rest when an element needs it. Each file in entries/ builds it into a script.

let assets: string | undefined
let runtime: Promise<Runtime> | undefined
let attempts = 0

const load = (file: string): Promise<Runtime> => import(/* @vite-ignore */ `${assets}${file}`)

// A browser remembers a failed import, so each attempt asks under a new address.
const loadNewest = (): Promise<Runtime> => load(`retry-${++attempts}/newest.js`)

export const loadRuntime: Source['loadRuntime'] = ({ api: server, locale, showsMenu }, firstScreen) => {
  if (!runtime) assets = `${server}/assets/`
  // This script may be a cached copy, whose chunks a deployment has since replaced.
  runtime ??= load(chunks.runtime)
    .catch(loadNewest)
    .catch((error: unknown) => {
      runtime = undefined
      throw error
    })
  // Asking ahead spares a round trip for each level of imports. The small ones still arrive before the runtime if
  // they let the first screen have the connection first. A failure is the runtime's to handle, when it asks too.
  for (const file of attempts ? [] : [chunks[locale], ...(showsMenu ? chunks.menu : [chunks.styles])])
    Promise.resolve(firstScreen)
      .then(() => load(file))
      .catch(() => undefined)
  return runtime
}

/** The script's own attributes go before the `store` and `api` that an entry knows. */
export function startLoader(own: Partial<Source>): void {
  const {
    store = own.store ?? '',
    api = own.api ?? (script?.src && new URL(script.src).origin),
    analytics,
  } = script?.dataset ?? {}
  const source: Source = {
    hosted: false,
    analytics: analytics !== undefined,
    requestFirstScreen,
    loadNewest,
    loadRuntime,
    ...own,
    store,
    api,
  }
  const define = (): void => defineElements(source)
  // Without it, the elements say for themselves what is wrong.
  const rescue = (): unknown =>
    import(/* @vite-ignore */ `${api}/rescue.js`).then(
      (code: { rescue: Rescue }) => code.rescue(source, script, define),
      define,
    )
  if (isTooOld() || !(/^[a-z\d-]+$/.test(store) || document.querySelector('[store]'))) return void rescue()
  define()
  // A tag whose name is spoilt never connects, and one that swallows the page has not done so when it does.
  whenParsed(() => !own.hosted && mayBeMangled() && rescue())
}
