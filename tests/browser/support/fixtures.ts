import { test as base, expect } from '@playwright/test'
import { DemoServer } from './demo-server.ts'
import { INSECURE_HOST, listen } from './loopback.ts'
import { SpareStores } from './spare-stores.ts'

interface HostOptions {
  /** Added to the page's address. */
  at?: string
  headers?: Record<string, string>
  /** In place of the usual script tag. */
  script?: string
}

interface Fixtures {
  /** Opens a merchant's page with this body, on an origin of its own. */
  host: (body: string, options?: HostOptions) => Promise<string>
  /** The `store-…` events of the present document. */
  events: (name: string) => Promise<unknown[]>
  noUncaughtErrors: void
  closesExtraBrowsers: void
}

const EVENT_NAMES = 'ready navigate cart-change checkout order-placed purchase order-status auth-change error'

/** Firefox lists its notes about failed requests and a policy's refusals among a page's errors. */
const BROWSER_NOTE =
  /^(The Same Origin Policy disallows|Loading module from|Content-Security-Policy:|The page’s settings blocked)/

/** Fixtures of a worker belong here. Specs with another set of them get new workers, browsers and servers. */
export const test = base.extend<Fixtures, { demo: DemoServer; spareStores: SpareStores }>({
  // Firefox calls its maker's services as it starts, so all but the loopback goes to a proxy that refuses.
  launchOptions: [
    async ({ launchOptions, browserName }, use) => {
      if (browserName !== 'firefox') return use(launchOptions)
      const wall = await listen((_, response) => response.writeHead(403).end())
      const firefoxUserPrefs = {
        ...launchOptions.firefoxUserPrefs,
        'network.proxy.type': 1,
        'network.proxy.http': '127.0.0.1',
        'network.proxy.http_port': wall.port,
        'network.proxy.ssl': '127.0.0.1',
        'network.proxy.ssl_port': wall.port,
        'network.proxy.no_proxies_on': INSECURE_HOST,
        'network.proxy.failover_direct': false,
        'network.proxy.allow_bypass': false,
      }
      await use({ ...launchOptions, firefoxUserPrefs })
      wall.stop()
    },
    { scope: 'worker' },
  ],

  demo: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const demo = await DemoServer.create()
      await demo.start()
      await use(demo)
      await demo.dispose()
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  spareStores: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const stores = await SpareStores.start()
      await use(stores)
      await stores.server.dispose()
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  // React reports markup that fails to hydrate as an uncaught error, so this guards that too.
  noUncaughtErrors: [
    async ({ context }, use) => {
      const errors: string[] = []
      context.on('weberror', (event) => errors.push(event.error().message))
      await context.addInitScript((names) => {
        const heard: [string, unknown][] = []
        Reflect.set(window, Symbol.for('heard'), heard)
        for (const name of names)
          addEventListener(`store-${name}`, (event) =>
            heard.push([event.type, (event as CustomEvent).detail]),
          )
      }, EVENT_NAMES.split(' '))
      await use()
      // A route that is still answering a poll would fail the next test.
      await Promise.all(context.pages().map((page) => page.unrouteAll({ behavior: 'ignoreErrors' })))
      expect(errors.filter((message) => !BROWSER_NOTE.test(message))).toEqual([])
    },
    { auto: true },
  ],

  // An order board left open would go on polling through every later test.
  closesExtraBrowsers: [
    async ({ browser, context }, use) => {
      await use()
      await Promise.all(
        browser
          .contexts()
          .filter((other) => other !== context)
          .map((other) => other.close()),
      )
    },
    { auto: true },
  ],

  events: async ({ page }, use) => {
    await use(async (name) => {
      const heard: [string, unknown][] = await page.evaluate(() => Reflect.get(window, Symbol.for('heard')))
      return heard.filter(([type]) => type === name).map(([, detail]) => detail)
    })
  },

  host: async ({ page, demo }, use) => {
    let served = { html: '', headers: {} }
    const { port, stop } = await listen((_, response) => {
      response
        .writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...served.headers })
        .end(served.html)
    })
    const origin = `http://127.0.0.1:${port}`
    await use(async (body, { at = '/', headers = {}, script } = {}) => {
      const tag = script ?? `<script src="${demo.shop}/etalase.js" data-store="demo" async></script>`
      const head =
        '<meta name="viewport" content="width=device-width,initial-scale=1"><link rel="icon" href="data:,"><title>Host</title>'
      served = {
        html: `<!doctype html><html lang="en"><head>${head}</head><body>${tag}${body}</body></html>`,
        headers,
      }
      await page.goto(origin + at)
      return origin
    })
    stop()
  },
})

export { expect }
