import chunks from 'virtual:chunks'
import type { Runtime } from '../src/storefront/element/contract.ts'
import { defineElements } from './define.ts'
import { requestFirstScreen } from './first-screen.ts'
import { hostedSource } from './hosted-source.ts'
import type { Target } from './target.ts'

// `/etalase.js`: defines the tags at once, and fetches the rest when an element needs it.

/** The build makes `/hosted.js` from this file too, so that an embed carries nothing of the hosted page's. */
declare const IS_HOSTED_LOADER: boolean

const script = document.currentScript as HTMLScriptElement | null
const { store, api = script?.src && new URL(script.src).origin, analytics } = script?.dataset ?? {}

let assets: string | undefined
let failures = 0
let queue: Promise<unknown> | undefined

async function fetchRuntime(
  { api: server, locale, showsMenu }: Target,
  firstScreen?: Promise<unknown>,
): Promise<Runtime> {
  // A browser remembers a failed import, so each retry asks under a new address.
  const folder = (assets ??= `${server}/assets/${failures ? `retry-${failures}/` : ''}`)
  const load = (file: string): Promise<Runtime> => import(/* @vite-ignore */ folder + file)
  const others = [chunks[locale], ...(showsMenu ? chunks.menu : [chunks.styles])]
  try {
    // Asking for all of them spares a round trip for each level of imports. The small ones still arrive before the
    // runtime if they let the first screen have the connection first.
    const [runtime] = await Promise.all([
      load(chunks.runtime),
      ...others.map(async (file) => {
        await firstScreen
        return load(file)
      }),
    ])
    return runtime
  } catch (error) {
    if (assets === folder) failures++
    assets = undefined
    throw error
  }
}

defineElements({
  store,
  api,
  hosted: false,
  analytics: analytics !== undefined,
  requestFirstScreen,
  async loadRuntime(target, firstScreen) {
    const runtime = fetchRuntime(target, firstScreen)
    // Elements start in the order that they connected, whichever one's files came first.
    await (queue = Promise.allSettled([queue, runtime]))
    return runtime
  },
  ...(IS_HOSTED_LOADER ? hostedSource() : {}),
})
