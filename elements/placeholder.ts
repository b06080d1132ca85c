import { HOST_CSS } from '../src/storefront/element/host-css.ts'

// What a shadow root holds until React takes over.

const PLACEHOLDER_CSS =
  'div{min-height:240px;border-radius:14px;background:#8881}' +
  // Unseen text has the fonts opened while the network is busy, rather than as the first screen is laid out.
  'div:before,div:after{content:"Rp 1"/"";opacity:0;font-size:15px;font-weight:500}div:after{font-weight:650}' +
  ':host(store-catalog) div,:host(store-app) div{min-height:100vh}' +
  ':host([display=button]) div{min-height:44px;width:88px;border-radius:22px}' +
  ':host(store-product) div{flex:1;min-height:0;width:auto;max-width:560px}' +
  'p{margin:0;padding:16px;font-size:15px}button{font:inherit;min-height:44px;padding:0 16px;margin-left:12px}'

function show(root: ShadowRoot, content: Element): void {
  root.replaceChildren(content)
  // Safari before 16.4 goes without, until the runtime brings its styles another way.
  if (!root.adoptedStyleSheets) return
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(HOST_CSS + PLACEHOLDER_CSS)
  root.adoptedStyleSheets = [sheet]
}

/** Holds the element's place, so that the page beneath does not jump when the shop arrives. */
export function showPlaceholder(root: ShadowRoot): void {
  show(root, document.createElement('div'))
}

export function showFailure(root: ShadowRoot, message: string, retryLabel: string, retry: () => void): void {
  const paragraph = document.createElement('p')
  const button = document.createElement('button')
  paragraph.setAttribute('role', 'alert')
  button.append(retryLabel)
  button.onclick = retry
  paragraph.append(message, button)
  show(root, paragraph)
}
