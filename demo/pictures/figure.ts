import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'

/** A Noto Emoji icon's name, or a drawing of ours on the same 128-unit grid. */
export type Figure = string | Drawing

export interface Drawing {
  svg: string
  /** The share of the grid's width that it covers, which sizes its shadow. */
  width: number
}

interface IconSet {
  icons: Record<string, { body: string }>
}

// The set is 25 MB of JSON, so it is read when the first icon is drawn, not when the build configuration loads.
let noto: IconSet | undefined

export function drawingOf(figure: Figure): Drawing {
  if (typeof figure !== 'string') return figure
  const file = createRequire(import.meta.url).resolve('@iconify-json/noto/icons.json')
  noto ??= JSON.parse(readFileSync(file, 'utf8')) as IconSet
  const icon = noto.icons[figure]
  if (!icon) throw new Error(`Noto Emoji has no icon named "${figure}"`)
  return { svg: icon.body, width: 0.85 }
}
