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

/** Icons that are centred on their grid, and would hover above the table. */
const GAP_BELOW: Record<string, number> = {
  bagel: 5,
  butter: 20,
  'cheese-wedge': 6,
  'curry-rice': 12,
  custard: 7,
  doughnut: 4,
  dumpling: 14,
  falafel: 12,
  'green-salad': 6,
  pie: 6,
  'roasted-sweet-potato': 6,
  spaghetti: 4,
  teapot: 10,
  waffle: 13,
}

// The set is 25 MB of JSON, so it is read when the first icon is drawn, not when the build configuration loads.
let noto: IconSet | undefined

export function drawingOf(figure: Figure): Drawing {
  if (typeof figure !== 'string') return figure
  const file = createRequire(import.meta.url).resolve('@iconify-json/noto/icons.json')
  noto ??= JSON.parse(readFileSync(file, 'utf8')) as IconSet
  const icon = noto.icons[figure]
  if (!icon) throw new Error(`Noto Emoji has no icon named "${figure}"`)
  // Icons fill their grid, and would dwarf a glass.
  const drop = GAP_BELOW[figure] ?? 0
  return { svg: `<g transform="translate(10.24 ${21 + drop}) scale(.84)">${icon.body}</g>`, width: 0.72 }
}
