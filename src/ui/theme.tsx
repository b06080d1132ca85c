import { createContext, type ReactNode, use } from 'react'
import type { Alerts } from './alerts.ts'
import { classes } from './classes.ts'
import styles from './theme.module.css'

export const THEMES = ['light', 'dark', 'auto'] as const
export type ThemeName = (typeof THEMES)[number]

/** What the kit needs from whichever app it is in. */
export interface Kit {
  alerts: Alerts
  closeLabel: string
  loadingLabel: string
  /** Has the browser's Back call `close`, until the returned function is called. */
  closeOnBack?: (close: () => void) => () => void
}

const KitContext = createContext<Kit | null>(null)

export function useKit(): Kit {
  const kit = use(KitContext)
  if (!kit) throw new Error('The UI kit was used outside a Theme')
  return kit
}

interface ThemeProps {
  theme: ThemeName
  lang: string
  kit: Kit
  children: ReactNode
}

/** A browser's translator swaps text nodes that React still holds, and a price would then go stale on screen. */
export function Theme({ theme, lang, kit, children }: ThemeProps): ReactNode {
  return (
    <div className={classes(styles.root, styles[theme])} lang={lang} translate="no">
      <KitContext value={kit}>{children}</KitContext>
    </div>
  )
}

/** For screen readers only. */
export function Offscreen({ children }: { children: ReactNode }): ReactNode {
  return <span className={styles.offscreen}>{children}</span>
}

/** A style sheet, because a strict CSP ignores inline styles. Anything but a plain hex colour is left out. */
export function brandCss(selector: string, colors: { primaryColor: string; accentColor: string }): string {
  const declare = (name: string, color: string): string =>
    /^#[\da-f]{6}$/i.test(color) ? `--brand-${name}:${color};` : ''
  return `${selector}{${declare('primary', colors.primaryColor)}${declare('accent', colors.accentColor)}}`
}
