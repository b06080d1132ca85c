import { drawingOf, type Figure } from './figure.ts'

/** Wall, the disc on it, and table. */
const TINTS = {
  sand: ['#f9ecd9', '#edd0a6', '#f0dab9'],
  peach: ['#fde7d8', '#f7c3a0', '#f8d0b6'],
  rose: ['#fce6e3', '#f4bfbd', '#f6cdcb'],
  butter: ['#fdf2cf', '#f7d983', '#f8e1a0'],
  sage: ['#e9f0d9', '#c3d8a2', '#d1e0b7'],
  mint: ['#dff1e8', '#a9d7c3', '#bfe1d2'],
  sky: ['#e2eff5', '#b0d2e6', '#c4ddeb'],
  lilac: ['#eee8f6', '#cfbfe6', '#dacfeb'],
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
  [[480, 830, 700]],
  [
    [345, 800, 650],
    [635, 845, 490],
  ],
  [
    [300, 780, 600],
    [660, 780, 600],
    [480, 885, 370],
  ],
]

const GARNISH_SPOTS: Spot[] = [
  [750, 865, 285],
  [210, 858, 230],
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
    <rect y="670" width="960" height="290" fill="url(#table)"/>
    ${standAll(subjects, SUBJECT_SPOTS[subjects.length - 1])}${standAll(garnishes, GARNISH_SPOTS)}
  </svg>`
}
