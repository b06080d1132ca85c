// Noto has one coffee cup and no iced coffee, so drinks are drawn here, in its flat style, and take their colours.
import { BRAND, emblem } from './brand.ts'
import type { Drawing } from './figure.ts'

/** Ids are shared across a picture, so a gradient is named after its colours. */
function pour(layers: string[]): { defs: string; fill: string } {
  const id = `pour${layers.join('').replaceAll('#', '')}`
  const stops = layers.map(
    (colour, index) =>
      `<stop offset="${0.12 + (0.8 * index) / Math.max(1, layers.length - 1)}" stop-color="${colour}"/>`,
  )
  return {
    defs: `<linearGradient id="${id}" x2="0" y2="1">${stops.join('')}</linearGradient>`,
    fill: `url(#${id})`,
  }
}

const cube = (x: number, y: number, turn: number): string =>
  `<g transform="translate(${x} ${y}) rotate(${turn})" fill="#fff">
    <rect x="-7.5" y="-7.5" width="15" height="15" rx="3.5" opacity=".3"/>
    <rect x="-5" y="-5" width="6" height="1.8" rx=".9" opacity=".6"/>
  </g>`

const EXTRAS = {
  pearls: [
    [49, 113],
    [57, 115],
    [65, 114],
    [73, 115],
    [80, 112],
    [53, 107],
    [61, 108],
    [69, 107],
    [77, 105],
    [48, 103],
  ]
    .map(([x, y]) => `<circle cx="${x}" cy="${y}" r="3.4" fill="#3a2013"/>`)
    .join(''),
  fizz: [
    [50, 104],
    [58, 112],
    [72, 108],
    [79, 96],
    [47, 82],
    [82, 72],
    [66, 102],
    [45, 66],
  ]
    .map(
      ([x, y], index) =>
        `<circle cx="${x}" cy="${y}" r="${1 + (index % 3) * 0.5}" fill="#fff" opacity=".7"/>`,
    )
    .join(''),
  cream: `<path d="M35 30c-2-8 5-12 10-11 0-8 8-11 13-10 2-4 7-6 10-5-1 3 1 5 4 6 6 1 10 5 10 9 7 0 13 4 11 11-14 6-44 6-58 0Z" fill="#fffaf0"/>
    <path d="M43 24c12 4 28 2 39-4M53 15c7 2 14 1 20-2" fill="none" stroke="#d08a3c" stroke-width="2" stroke-linecap="round"/>`,
}

/** An iced drink, with its layers listed from the top down. */
export function glass(layers: string[], straw: string, extra?: keyof typeof EXTRAS): Drawing {
  const { defs, fill } = pour(layers)
  return {
    width: 0.5,
    svg: `${defs}
      <path d="M32 26h64l-9 91c-.4 4-10 7-23 7s-22.6-3-23-7Z" fill="#fff" opacity=".6"/>
      <ellipse cx="64" cy="26" rx="32" ry="5" fill="#fff" fill-opacity=".4" stroke="#fff" stroke-width="1.4"/>
      <path d="M72 38 83 2" stroke="${straw}" stroke-width="4.5"/>
      <path d="M35.5 37h57l-7.8 78c-.4 3.5-9 5.5-20.7 5.500s-20.3-2-20.7-5.500Z" fill="${fill}"/>
      <ellipse cx="64" cy="37" rx="28.5" ry="4" fill="${layers[0]}"/>
      <ellipse cx="64" cy="37" rx="28.5" ry="4" fill="#fff" opacity=".22"/>
      <path d="M72.2 37.4 75 28" stroke="${straw}" stroke-width="4.5"/>
      ${cube(50, 43, -14)}${cube(78, 48, 18)}${cube(62, 56, 38)}
      <path d="M32 26c0 6.6 64 6.6 64 0" fill="none" stroke="#fff" stroke-width="1.8" stroke-linecap="round"/>
      ${extra ? EXTRAS[extra] : ''}
      <path d="M86 40.500l6.5-3.5-7.8 78c-.2 2-3 3.4-7.7 4.400Z" fill="#3a2013" opacity=".08"/>
      <path d="m40.5 46 5.5 60" stroke="#fff" stroke-width="2.6" stroke-linecap="round" opacity=".45"/>
      <g transform="translate(64 84)"><circle r="11.5" fill="${BRAND.cream}"/>${emblem(15, BRAND.clay, BRAND.cream)}</g>`,
  }
}

const STEAM = `<path d="M50 42c-8-9 7-13 0-24M64 39c-9-11 8-17 0-30M78 42c-8-9 7-13 0-24" fill="none" stroke="#fff" stroke-width="3" stroke-linecap="round" opacity=".85"/>`

const LATTE_ART = `<path d="M64 66c-17-4-22-9-15-12 5-2 12-1 15 2 3-3 10-4 15-2 7 3 2 8-15 12Z" fill="#fff6e8"/>`

/** A hot drink on a saucer; without a drink, the cup itself. */
export function cup(glaze: string, drink?: string, top?: 'heart'): Drawing {
  return {
    width: 0.9,
    svg: `${drink ? STEAM : ''}
      <ellipse cx="64" cy="113" rx="54" ry="11" fill="${glaze}"/>
      <ellipse cx="64" cy="113" rx="54" ry="11" fill="#3a2013" opacity=".2"/>
      <ellipse cx="64" cy="110.5" rx="54" ry="10.5" fill="${glaze}"/>
      <ellipse cx="64" cy="110.5" rx="32" ry="6" fill="#3a2013" opacity=".16"/>
      <path d="M100 69c22-5 22 25-7 26" fill="none" stroke="${glaze}" stroke-width="6.5"/>
      <path d="M24 59h80c0 30-11 54-40 54S24 89 24 59Z" fill="${glaze}"/>
      <path d="M92 59h12c0 30-11 54-40 54 20-6 28-28 28-54Z" fill="#3a2013" opacity=".12"/>
      <path d="M32 76c1 8 4 16 9 22" fill="none" stroke="#fff" stroke-width="3" stroke-linecap="round" opacity=".35"/>
      <ellipse cx="64" cy="59" rx="40" ry="13" fill="#fffaf2"/>
      <ellipse cx="64" cy="59.5" rx="35.5" ry="10.2" fill="${drink ?? '#e9dcc8'}"/>
      ${top ? LATTE_ART : ''}
      <g transform="translate(63 91)">${emblem(20, BRAND.cream, glaze)}</g>`,
  }
}

export function bottle(drink: string, label: string): Drawing {
  return {
    width: 0.45,
    svg: `<path d="M54 12h20v12c0 9 15 13 15 28v64c0 5-3 8-8 8H47c-5 0-8-3-8-8V52c0-15 15-19 15-28Z" fill="#fff" opacity=".65"/>
      <path d="M55 29h18c4 7 13.5 11 13.5 24v62c0 4-2 6-6 6h-33c-4 0-6-2-6-6V53c0-13 9.5-17 13.5-24Z" fill="${drink}"/>
      <rect x="51.5" y="4" width="25" height="12" rx="3" fill="${label}"/>
      <path d="M39 64h50v40H39Z" fill="${label}"/>
      <path d="M81 41c5 5 8 7 8 15v60c0 5-3 8-8 8Z" fill="#3a2013" opacity=".09"/>
      <path d="M46.5 58c0-8 2-12 6-16" fill="none" stroke="#fff" stroke-width="2.8" stroke-linecap="round" opacity=".5"/>
      <g transform="translate(64 84)">${emblem(26, BRAND.cream, label)}</g>`,
  }
}

/** A bag of roasted beans. */
export function pouch(paper: string): Drawing {
  return {
    width: 0.68,
    svg: `<path d="M30 10h68v14c4 30 5 62 3 94-.2 4-2 6-6 6H33c-4 0-5.8-2-6-6-2-32-1-64 3-94Z" fill="${paper}"/>
      <path d="M30 10h68v13H30ZM98 24c4 30 5 62 3 94-.2 4-2 6-6 6h-5c6-30 8-66 8-100Z" fill="#20120a" opacity=".16"/>
      <rect x="26" y="20" width="76" height="4.5" rx="2.2" fill="#e7bd72"/>
      <path d="M42 106V64a22 22 0 0 1 44 0v42Z" fill="${BRAND.cream}"/>
      <g transform="translate(64 68)">${emblem(30, paper, BRAND.cream)}</g>
      <path d="M51 92h26M56 98h16" stroke="${paper}" stroke-width="2.2" stroke-linecap="round"/>`,
  }
}
