import { drawingOf, type Figure } from './figure.ts'

/** Wall, the disc on it, and table. */
const TINTS = {
  sand: ['#f6e3c8', '#fdf3e2', '#ebcfa9'],
  peach: ['#fad9c3', '#feeddf', '#f2c1a3'],
  rose: ['#f8d5d5', '#fdebe8', '#efbbbd'],
  butter: ['#fbe8ae', '#fef6d8', '#f3d587'],
  sage: ['#d9e6c6', '#eff5e1', '#c1d5a8'],
  mint: ['#c9e6da', '#e6f5ed', '#acd5c4'],
  sky: ['#cfe3ee', '#e9f4f8', '#b3d0e1'],
  lilac: ['#e2d8ef', '#f3edf9', '#cdbfe2'],
} as const

export interface Scene {
  tint: keyof typeof TINTS
  /** Side by side, when there are several. */
  subjects: Figure[]
  /** At the subjects' feet: right, then left. */
  garnishes: Figure[]
}

/** The middle of a figure's base, and its height. */
type Spot = readonly [x: number, y: number, size: number]

const SUBJECT_SPOTS: Spot[][] = [
  [[480, 800, 640]],
  [
    [350, 780, 600],
    [630, 830, 450],
  ],
  [
    [300, 760, 560],
    [660, 760, 560],
    [480, 870, 330],
  ],
]

const GARNISH_SPOTS: Spot[] = [
  [745, 850, 235],
  [215, 842, 195],
]

const SHADOW = `<radialGradient id="shadow">
  <stop offset=".35" stop-color="#4a2a12" stop-opacity=".26"/><stop offset="1" stop-color="#4a2a12" stop-opacity="0"/>
</radialGradient>`

/** A figure standing on its shadow. */
function stand(figure: Figure, [x, y, size]: Spot): string {
  const { svg, width } = drawingOf(figure)
  return `<ellipse cx="${x}" cy="${y - size * 0.045}" rx="${size * width * 0.62}" ry="${size * 0.075}" fill="url(#shadow)"/>
    <g transform="translate(${x - size / 2} ${y - size}) scale(${size / 128})">${svg}</g>`
}

function standAll(figures: Figure[], spots: Spot[] = []): string {
  return figures
    .map((figure, index) => {
      const spot = spots[index]
      if (!spot) throw new Error(`A scene has no room for ${figures.length} figures of one kind`)
      return stand(figure, spot)
    })
    .join('')
}

export function stage({ tint, subjects, garnishes }: Scene): string {
  const [wall, disc, table] = TINTS[tint]
  return `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="960" height="960" viewBox="0 0 960 960">
    ${SHADOW}
    <linearGradient id="table" x2="0" y2="1"><stop stop-color="${table}"/><stop offset="1" stop-color="${wall}"/></linearGradient>
    <rect width="960" height="960" fill="${wall}"/>
    <circle cx="480" cy="465" r="365" fill="${disc}"/>
    <rect y="680" width="960" height="280" fill="url(#table)"/>
    ${standAll(subjects, SUBJECT_SPOTS[subjects.length - 1])}${standAll(garnishes, GARNISH_SPOTS)}
  </svg>`
}
