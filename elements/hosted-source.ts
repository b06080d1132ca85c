import type { FirstScreen } from '../src/contract/shop/first-screen.ts'
import type { FirstState } from '../src/storefront/element/scene.ts'
import { requestFirstScreen } from './first-screen.ts'
import type { Source } from './store-element.ts'
import { readSaved, type Target } from './target.ts'

/** What `/hosted.js` does differently: the page has come with its language and, for some routes, its first screen. */
export function hostedSource(): Partial<Source> {
  const page = { hosted: true, locale: document.documentElement.lang, requestFirstScreen: undefined }
  const data = document.querySelector('store-app')?.shadowRoot?.querySelector('script')
  if (!data) return page
  const sent: FirstScreen & { state: FirstState } = JSON.parse(data.text)
  const { scene } = sent.state
  const outletOf = (target: Target): string | null => readSaved(target, 'outlet') ?? scene.outlet
  return {
    ...page,
    // The server could not know what this browser has saved.
    sentScreen: (target) =>
      data.isConnected && target.locale === scene.locale && outletOf(target) === scene.outlet
        ? sent
        : undefined,
    requestFirstScreen: (target) =>
      requestFirstScreen({ ...target, attributes: { ...target.attributes, outlet: outletOf(target) ?? '' } }),
  }
}
