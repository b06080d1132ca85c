import type { Position } from '../couriers/sandbox-trips.ts'

/** Repeats a drawing, so that the map fills a frame of any shape. */
function tiled(id: string, drawing: string): string {
  return `<pattern id="${id}" width="360" height="300" patternUnits="userSpaceOnUse">${drawing}</pattern><rect x="-1800" y="-1500" width="3960" height="3300" fill="url(#${id})"/>`
}

const BLOCKS = `<path class="blocks" d="M8 8h38v38H8zM76 8h26v38H76zM108 8h28v38h-28zM76 76h60v24H76zM76 106h26v30H76zM108 106h28v30h-28zM8 76h38v26H8zM8 108h38v28H8zM166 8h50v38h-50zM246 8h40v38h-40zM246 76h40v26h-40zM246 108h40v28h-40zM316 76h38v60h-38zM316 8h38v38h-38zM8 166h38v58H8zM76 166h28v58H76zM110 166h26v26h-26zM110 198h26v26h-26zM166 166h50v24h-50zM166 196h28v28h-28zM8 254h38v40H8zM76 254h60v40H76zM316 254h38v40h-38z"/>
<rect class="park" x="162" y="72" width="58" height="68" rx="8"/>
<rect class="park" x="242" y="250" width="48" height="46" rx="8"/>
<g class="trees"><circle cx="178" cy="90" r="7"/><circle cx="203" cy="100" r="9"/><circle cx="182" cy="121" r="8"/><circle cx="258" cy="272" r="7"/><circle cx="276" cy="286" r="6"/></g>`
const RIVER = `<path class="river" d="M2200 100C900 260 520 220 370 182 320 170 300 205 262 200S200 235 196 262 176 300 160 315 60 520-200 1800"/>`
const STREETS = `<path class="street" d="M0 61H360M0 239H360M61 0V300M231 0V300M301 0V300"/>
<path class="street main" d="M0 151H360M151 0V300"/>`

/** Invented, and the same for every trip, so that the page gives nobody's address away. */
const NEIGHBOURHOOD = tiled('blocks', BLOCKS) + RIVER + tiled('streets', STREETS)

const OUTLET = '61 239'
const HOME = '301 61'
const TO_OUTLET = 'M151 30V61H61V239'
const TO_HOME = `M${OUTLET}H151V151H231V61H301`

const SHOP_GLYPH = 'M-7-28l2-5H5l2 5zM-5-28v8H5v-8M-1.5-20v-4h3v4'
const HOUSE_GLYPH = 'M-7-26l7-7 7 7M-5-27v7H5v-7'
const SCOOTER = `<circle class="rider" r="16"/><g class="glyph"><circle cx="-6" cy="4" r="2.5"/><circle cx="7" cy="4" r="2.5"/><path d="M-9 1H1l4-4M7 1 4-7H1M-9-6h5v4h-5z"/></g>`

function pin(kind: string, at: string, glyph: string): string {
  return `<g transform="translate(${at})"><path class="pin ${kind}" d="M0-4C-4-10-14-16-14-26a14 14 0 0 1 28 0C14-16 4-10 0-4z"/><path class="glyph" d="${glyph}"/></g>`
}

function driver({ stage, legMs, leftMs }: Position): string {
  if (stage === 'searching') return `<g transform="translate(${OUTLET})"><circle class="radar" r="54"/></g>`
  if (stage === 'delivered') return `<g transform="translate(${HOME}) translate(0 14)">${SCOOTER}</g>`
  if (stage !== 'assigned' && stage !== 'collected') return ''
  const path = stage === 'assigned' ? TO_OUTLET : TO_HOME
  return `<g>${SCOOTER}<animateMotion path="${path}" dur="${legMs}ms" begin="${leftMs - legMs}ms" fill="freeze"/></g>`
}

export function drawMap(position: Position, label: string): string {
  const isCarried = position.stage === 'collected' || position.stage === 'delivered'
  return `<svg viewBox="0 0 360 300" role="img" aria-label="${label}">
${NEIGHBOURHOOD}
<path class="route${isCarried ? '' : ' planned'}" d="${TO_HOME}"/>
${position.stage === 'assigned' ? `<path class="route" d="${TO_OUTLET}"/>` : ''}
${pin('outlet', OUTLET, SHOP_GLYPH)}
${pin('home', HOME, HOUSE_GLYPH)}
${driver(position)}
</svg>`
}
