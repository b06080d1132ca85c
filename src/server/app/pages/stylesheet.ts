import type { FirstScreen } from '../../../contract/shop/first-screen.ts'
import type { Inline } from './policies.ts'
import type { Site } from './site.ts'

export const BARE_STYLESHEET_PATH = '/hosted.css'

/** The theme's own dark surface. */
export const DARK_SURFACE = '#16181d'

/** The page around the element. It is dark only in a page whose head allows that. */
export const BARE_STYLESHEET = `:root{--ink:light-dark(#1a1d23,#f1f3f6);--paper:light-dark(#fff,${DARK_SURFACE});--brand:light-dark(oklch(from var(--brand-source,#1685c7) min(l,.49) min(c,.18) h),oklch(from var(--brand-source,#1685c7) max(l,.78) min(c,.13) h))}
@supports not (color:light-dark(red,oklch(from red min(l,1) c h))){:root{--ink:CanvasText;--paper:Canvas;--brand:CanvasText}}
body{margin:0;background:var(--paper);color:var(--ink);font-family:system-ui,-apple-system,'Segoe UI',Roboto,'Helvetica Neue',Arial,sans-serif}
store-app{display:flex;min-height:100dvh}
.hosted-name{position:absolute;width:1px;height:1px;margin:0;overflow:hidden;clip-path:inset(50%);font-size:18px}
.hosted-note{margin:0;padding:12px 16px;background:light-dark(#fff4e0,#3d2e14);font-size:14px;text-align:center}
.hosted-message{max-width:400px;margin:18vh auto 0;padding:0 24px;line-height:1.5;text-align:center;overflow-wrap:anywhere}
.hosted-message img{border-radius:18px}
.hosted-message h1{margin:16px 0 0;font-size:22px}
.hosted-action{display:table;margin:24px auto;padding:12px 24px;border-radius:999px;background:var(--brand);color:var(--paper);font-weight:600;line-height:20px;text-decoration:none}
.hosted-version:not(:empty){position:sticky;top:0;z-index:10;display:flex;gap:4px;align-items:center;justify-content:center;height:56px;padding:0 12px 0 16px;background:var(--ink);color:var(--paper);font-size:14px}
.hosted-version span{flex:0 1 360px}
.hosted-version button{flex:none;min-height:44px;padding:0 16px;border:0;border-radius:999px;background:none;color:inherit;font:inherit;font-weight:600;cursor:pointer}
.hosted-version button:last-child{background:var(--paper);color:var(--ink)}
.hosted-version button:focus-visible{outline:2px solid var(--paper);outline-offset:2px}
.hosted-version:not(:empty)~main{--store-sticky-top:56px}
.hosted-version:not(:empty)~main store-app{min-height:calc(100dvh - 56px)}
`

/** Written into the page, since a link would hold back its first paint for a round trip. */
export function inlineStyles({ store }: Site, screen?: FirstScreen | null): Omit<Inline, 'script'> {
  const color = /^#[\da-f]{6}$/i.test(store.primaryColor) ? `:root{--brand-source:${store.primaryColor}}` : ''
  return {
    pageCss: BARE_STYLESHEET + color,
    // Without scripts the page has a link in place of the list's own button.
    screenCss: screen ? `${screen.css}@media (scripting:none){[data-more]{display:none}}` : undefined,
  }
}
