import type { Source } from './store-element.ts'

/** What `/rescue.js` offers. A kept copy of the loader may be of any age, so its parameters never change. */
export type Rescue = (
  source: Pick<Source, 'store' | 'api' | 'hosted'>,
  script: Element | null,
  define: () => void,
) => Promise<void>

/** The script in capitals, or one of our tags with a curly quote or a hard space in it, or with a tag or the rest of a sentence inside it. */
const SIGNS = /ETALASE\.JS|<store-[^>]*([^ -~]|&nbsp|> |>[^<]*<[^/])/

/** Whether an editor may have been at the snippet. What looks closer, and mends it, is fetched only then. */
export const mayBeMangled = (): boolean => SIGNS.test(document.body.innerHTML)

export function whenParsed(act: () => void): void {
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', act)
  else act()
}

/** `:has()` and `dvh` came in Safari 15.4, and by Chrome 108. */
export const isTooOld = (): boolean => !CSS.supports('selector(:has(a)) and (top:1dvh)')
