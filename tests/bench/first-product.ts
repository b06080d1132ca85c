import { sumBy } from '../../src/domain/sum.ts'
import { BUY_BUTTON_EMBED, BUY_BUTTON_READY, buyButtonSites } from './peer/buy-button.ts'
import { ETALASE_HOST, hostedPage, snippet, withBuiltServer } from './rig/built-server.ts'
import { type Figure, median, ratioFigure, weightFigure } from './rig/figures.ts'
import { type Gateway, withGateway } from './rig/gateway.ts'
import { dishes } from './rig/menu.ts'
import { withPhone } from './rig/phone.ts'
import { MERCHANT_HOST, merchantSite, proxyTo } from './rig/sites.ts'
import { type LoadMarks, watchLoad } from './rig/watch-load.ts'

const MENU = dishes(20)
const SNIPPET = snippet('store-catalog', MENU.length)
const RESERVE_ROOM = '<style>store-catalog:not(:defined) { display: block; min-height: 100vh }</style>'
const EMBEDS = { etalase: SNIPPET, reserved: RESERVE_ROOM + SNIPPET, peer: BUY_BUTTON_EMBED }
const PATIENCE_MS = 45_000

interface Download {
  url: string
  start: number
  end: number
  bytes: number
}

interface Load extends Required<LoadMarks> {
  downloads: Download[]
  errors: string[]
}

type Ours = 'etalase' | 'hosted'
type Turn = Record<Ours | 'peer', Load>

/** Loads the same menu on a slow phone: embedded with Etalase, on its hosted page, and with Shopify's Buy Button. */
export async function measureFirstProduct({
  runs,
  trace,
}: {
  runs: number
  trace?: boolean
}): Promise<Figure[]> {
  const sites = { ...(await buyButtonSites(MENU)), [MERCHANT_HOST]: merchantSite(EMBEDS) }
  const { reserved, turns } = await withBuiltServer([MENU.length], (port) =>
    withGateway({ ...sites, [ETALASE_HOST]: proxyTo(port) }, async (gateway) => ({
      // First, and not timed: this load also has the server resize the photos.
      reserved: await load(gateway, 'reserved'),
      turns: await takeTurns(gateway, runs),
    })),
  )
  const last = turns.at(-1)
  if (trace && last) [last.etalase, last.hosted].forEach(printTrace)
  return [...figuresOf(turns, reserved), ...hostedFigures(turns)]
}

async function takeTurns(gateway: Gateway, runs: number): Promise<Turn[]> {
  const turns = []
  for (let run = 1; run <= runs; run++) {
    const turn = {
      peer: await load(gateway, 'peer'),
      etalase: await load(gateway, 'etalase'),
      hosted: await load(gateway, 'hosted'),
    }
    console.log(
      `Run ${run}: Etalase ${describe(turn.etalase)}; hosted ${describe(turn.hosted)}; Buy Button ${describe(turn.peer)}`,
    )
    turns.push(turn)
  }
  console.log()
  return turns
}

function load(gateway: Gateway, shop: keyof typeof EMBEDS | 'hosted'): Promise<Load> {
  return withPhone(gateway, async ({ page, errors, slowNetwork, slowCpu, networkQuiet }) => {
    const button = shop === 'peer' ? BUY_BUTTON_READY : undefined
    await page.addInitScript(watchLoad, { productName: MENU[0]?.name ?? '', button })
    await slowNetwork()
    await slowCpu(true)
    const address = shop === 'hosted' ? hostedPage(MENU.length) : `https://${MERCHANT_HOST}/${shop}`
    await page.goto(address, { waitUntil: 'commit' })
    await page
      .waitForFunction(() => window.loadMarks.visible && window.loadMarks.responds, null, {
        polling: 250,
        timeout: PATIENCE_MS,
      })
      .catch((cause: unknown) => {
        throw new Error([`The ${shop} page never became usable.`, ...errors].join('\n'), { cause })
      })
    // The layout can still shift while the photos arrive.
    if (shop !== 'peer') await networkQuiet()
    const { marks, timings } = await page.evaluate(() => ({
      marks: window.loadMarks as Required<LoadMarks>,
      timings: performance
        .getEntriesByType('resource')
        .map(({ name, startTime, duration }) => ({ url: name, start: startTime, end: startTime + duration })),
    }))
    const downloads = timings.map((timing) => ({
      ...timing,
      bytes: gateway.bytesSent.get(timing.url) ?? NaN,
    }))
    return { ...marks, downloads, errors: [...errors] }
  })
}

function figuresOf(turns: Turn[], reserved: Load): Figure[] {
  const ours = turns.map((turn) => turn.etalase)
  const weights = (pattern: RegExp): number[] =>
    ours.flatMap(({ downloads }) =>
      downloads.filter(({ url }) => pattern.test(url)).map(({ bytes }) => bytes),
    )

  return [
    { ...against('First product visible', turns, 'etalase', 'visible'), limit: 0.4 },
    { ...against('Responds to input', turns, 'etalase', 'responds'), limit: 0.9 },
    shiftFigure('Layout shift, bare snippet', ours),
    shiftFigure('Layout shift, room reserved by the host', [reserved]),
    { ...weightFigure('Loader', median(weights(/\/etalase\.js$/))), limit: 3 },
    {
      ...weightFigure('Script before it responds', Math.max(...ours.map(scriptBytes))),
      limit: 110,
      detail: 'worst run, loader included',
    },
    { ...errorFigure('Console errors', turns, 'etalase'), limit: 0 },
    errorFigure("Buy Button's console errors", turns, 'peer'),
    weightFigure('One photo, as fetched', median(weights(/\.webp$/))),
  ]
}

function hostedFigures(turns: Turn[]): Figure[] {
  const loads = turns.map((turn) => turn.hosted)
  return [
    { ...against('Hosted page: first product visible', turns, 'hosted', 'visible'), limit: 0.4 },
    { ...against('Hosted page: responds to input', turns, 'hosted', 'responds'), limit: 0.9 },
    shiftFigure('Hosted page: layout shift', loads),
    {
      ...weightFigure('Hosted page: script before it responds', Math.max(...loads.map(scriptBytes))),
      limit: 110,
    },
    { ...errorFigure('Hosted page: console errors', turns, 'hosted'), limit: 0 },
  ]
}

function against(name: string, turns: Turn[], shop: Ours, mark: 'visible' | 'responds'): Figure {
  return ratioFigure(
    name,
    median(turns.map((turn) => turn[shop][mark] / turn.peer[mark])),
    median(turns.map((turn) => turn[shop][mark])),
    median(turns.map(({ peer }) => peer[mark])),
  )
}

function errorFigure(name: string, turns: Turn[], shop: keyof Turn): Figure {
  const errors = [...new Set(turns.flatMap((turn) => turn[shop].errors))]
  return { name, value: errors.length, unit: '', digits: 0, detail: errors.join('; ') }
}

function shiftFigure(name: string, loads: Load[]): Figure {
  const value = Math.max(...loads.map(({ shifts }) => sumBy(shifts, ({ score }) => score)))
  return { name, value, unit: '', digits: 3, limit: 0.02, detail: `worst of ${loads.length}` }
}

/** A script counts from when it is asked for, since it takes up the connection from then. */
function scriptBytes({ downloads, responds }: Load): number {
  const scripts = downloads.filter(
    ({ url, start }) => new URL(url).pathname.endsWith('.js') && start < responds,
  )
  return sumBy(scripts, ({ bytes }) => bytes)
}

function describe({ visible, responds }: Load): string {
  return `visible at ${Math.round(visible)} ms, responds at ${Math.round(responds)} ms`
}

function printTrace({ downloads, shifts }: Load): void {
  console.log('   Start     End   Bytes')
  for (const { url, start, end, bytes } of downloads) {
    const numbers = [start, end, bytes].map((number) => number.toFixed(0).padStart(8))
    console.log(`${numbers.join('')}  ${new URL(url).pathname}`)
  }
  for (const { at, score, moved } of shifts)
    console.log(`Shift of ${score.toFixed(3)} at ${at.toFixed(0)} ms: ${moved}`)
  console.log()
}
