import type { FirstScreen } from '../src/contract/shop/first-screen.ts'
import { HYDRATED_TAG } from '../src/storefront/element/contract.ts'
import { HOST_CSS } from '../src/storefront/element/host-css.ts'

// What a shadow root holds until React takes over.

const PLACEHOLDER_CSS =
  'div{min-height:240px;border-radius:14px;background:#8881}' +
  // Unseen text has the fonts opened while the network is busy, rather than as the first screen is laid out.
  'div:before,div:after{content:"Rp 1"/"";opacity:0;font-size:15px;font-weight:500}div:after{font-weight:700}' +
  ':host(store-catalog) div,:host(store-app) div{min-height:100vh}' +
  ':host([display=button]) div{min-height:44px;width:88px;border-radius:22px}' +
  'p{margin:0;padding:16px;font-size:15px}button{font:inherit;min-height:44px;padding:0 16px;margin-left:12px}'

function show(root: ShadowRoot, css: string, content: Element): void {
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(HOST_CSS + css)
  root.adoptedStyleSheets = [sheet]
  root.replaceChildren(content)
}

/** Holds the element's place, so that the page beneath does not jump when the shop arrives. */
export function showPlaceholder(root: ShadowRoot): void {
  show(root, PLACEHOLDER_CSS, document.createElement('div'))
}

/** Throws where the page's Trusted Types policy forbids markup from a string. */
export function showFirstScreen(root: ShadowRoot, screen: FirstScreen): void {
  const inner = document.createElement(HYDRATED_TAG)
  inner.innerHTML = screen.html
  // The styles leave what is surely off screen out of the first frame.
  inner.id = 'first-frame'
  requestAnimationFrame(() => setTimeout(() => inner.removeAttribute('id')))
  show(root, screen.css, inner)
}

export function showFailure(root: ShadowRoot, message: string, retryLabel: string, retry: () => void): void {
  const paragraph = document.createElement('p')
  const button = document.createElement('button')
  paragraph.role = 'alert'
  button.append(retryLabel)
  button.onclick = retry
  paragraph.append(message, button)
  show(root, PLACEHOLDER_CSS, paragraph)
}

/** Catches taps on markup that cannot answer yet. The returned function stops, and repeats them in order. */
export function holdTaps(root: ShadowRoot): () => void {
  // A shopper who sees no answer taps again, and means it once.
  const tapped = new Set<HTMLElement>()
  const hold = (event: Event): void => {
    const control = (event.target as Element).closest<HTMLElement>('a,button,label')
    if (control || event.type === 'submit') {
      event.preventDefault()
      event.stopPropagation()
    }
    if (control) tapped.add(control)
  }
  root.addEventListener('click', hold, true)
  root.addEventListener('submit', hold, true)
  return () => {
    root.removeEventListener('click', hold, true)
    root.removeEventListener('submit', hold, true)
    // A task for each, so that React has rendered one tap before the next.
    for (const control of tapped) setTimeout(() => control.isConnected && control.click())
    tapped.clear()
  }
}
