import type { FirstScreen, StoreScriptData } from '../../src/contract/shop/first-screen.ts'
import { showFirstScreen } from '../early.ts'
import { firstScreenQuery, requestFirstScreen } from '../first-screen.ts'
import { startLoader } from '../loader.ts'
import { script } from '../own-script.ts'
import { loadRuntimeAfterPaint } from '../runtime-after-paint.ts'
import type { Target } from '../target.ts'

// `/s/{store}/etalase.js`: one reply with the loader, the early script and the first screen.

/** The server writes its data in place of this name. */
declare const SENT_BY_SERVER: StoreScriptData
const { store, server, menu } = SENT_BY_SERVER

/** An element that joins the page later asks for a screen of its own. */
const FRESH_MS = 10_000
const arrivedAt = performance.now()
const address = script?.src ? new URL(script.src) : undefined

/** A copy that an optimiser or a service worker has kept would show old prices. */
function isFromServer(): boolean {
  try {
    return address?.origin === server && !navigator.serviceWorker?.controller
  } catch {
    // A sandboxed frame may not ask, and has no worker.
    return true
  }
}

/** The server could only guess at the element, and at what this browser has saved. */
function sentScreenFor(target: Target): FirstScreen | undefined {
  const screen = menu?.screens[target.locale]
  if (!screen || target.store !== store || performance.now() - arrivedAt > FRESH_MS || !isFromServer())
    return undefined
  const fits = Object.entries(firstScreenQuery(target)).every(
    ([name, value]) => (value || undefined) === menu.query[name] || (name === 'outlet' && menu.hasSoleOutlet),
  )
  return fits ? { ...screen, css: menu.css } : undefined
}

startLoader({
  store,
  // Behind a proxy the server may not know that it is reached by https.
  api: address?.host === new URL(server).host ? address.origin : server,
  loadRuntime: loadRuntimeAfterPaint,
  loadEarly: () => ({ showFirstScreen }),
  requestFirstScreen: async (target, changes) =>
    (changes ? undefined : sentScreenFor(target)) ?? requestFirstScreen(target, changes),
})
