import { guarded } from '../../src/storefront/element/browser-platform.ts'
import type { FirstState } from '../../src/storefront/element/scene.ts'
import { readLanding } from '../../src/storefront/hosted/landing.ts'
import { followOutletLink } from '../../src/storefront/hosted/linked-outlet.ts'
import { storageKey } from '../../src/storefront/runtime/storage-key.ts'
import { createStorage } from '../../src/storefront/runtime/storage.ts'
import { showFirstScreen } from '../early.ts'
import { requestFirstScreen } from '../first-screen.ts'
import { startLoader } from '../loader.ts'
import { isTooOld } from '../mangled.ts'
import { script } from '../own-script.ts'
import { loadRuntimeAfterPaint } from '../runtime-after-paint.ts'
import type { Source } from '../store-element.ts'
import { readSaved, type Target } from '../target.ts'

// Written into the hosted page, which comes with its language and, for some routes, its first screen.

function screenInPage(): Partial<Source> {
  const root = document.querySelector('store-app')?.shadowRoot
  const data = root?.querySelector('script')
  if (!data) return { requestFirstScreen: undefined }
  const state: FirstState = JSON.parse(data.text)
  const { scene } = state
  const sent = { html: '', css: root?.querySelector('style')?.textContent ?? '', state }
  const outletOf = (target: Target): string | null => readSaved(target, 'outlet') ?? scene.outlet
  let isTaken = false
  return {
    loadRuntime: loadRuntimeAfterPaint,
    // The server could not know what this browser has saved.
    sentScreen(target) {
      const fits = !isTaken && target.locale === scene.locale && outletOf(target) === scene.outlet
      isTaken = true
      return fits ? sent : undefined
    },
    requestFirstScreen: (target, changes) =>
      requestFirstScreen(target, { outlet: outletOf(target) ?? '', ...changes }),
  }
}

/** A reload or Back is no new link: the address may still name an outlet that the shopper has since left. */
function followLink(): void {
  const { outlet } = document.documentElement.dataset
  if (!outlet || isTooOld() || readLanding().isRevisit) return
  const keyOf = (name: string): string => storageKey(location.origin, script?.dataset.store ?? '', name)
  followOutletLink(createStorage(guarded('localStorage', new Map()), keyOf), outlet, Date.now())
}

followLink()
startLoader({
  hosted: true,
  api: location.origin,
  loadEarly: () => ({ showFirstScreen }),
  ...screenInPage(),
})
