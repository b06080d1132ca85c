import { chromium, type Page } from 'playwright-core'
import { requireBrowser } from '../../../.ci/browser.mjs'
import type { Gateway } from './gateway.ts'

const CPU_SLOWDOWN = 4
const BYTES_PER_KILOBIT = 125
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1600 * BYTES_PER_KILOBIT,
  uploadThroughput: 750 * BYTES_PER_KILOBIT,
}
/** A new browser is busy with itself for a moment, which no page should be charged for. */
const START_UP_MS = 1000
const QUIET_MS = 1000

export interface Phone {
  page: Page
  /** Console errors, uncaught exceptions and failed requests so far. */
  errors: string[]
  /** Waits until nothing has been downloading for a second. */
  networkQuiet: () => Promise<void>
  slowNetwork: () => Promise<void>
  slowCpu: (isSlow: boolean) => Promise<void>
}

/** A browser of its own, so that no cache, connection or compiled script is left from another run. */
export async function withPhone<Result>(
  gateway: Gateway,
  use: (phone: Phone) => Promise<Result>,
): Promise<Result> {
  const browser = await chromium.launch({
    executablePath: await requireBrowser(),
    args: gateway.browserFlags,
  })
  try {
    const page = await browser.newPage({
      viewport: { width: 390, height: 844 },
      isMobile: true,
      hasTouch: true,
    })
    const errors: string[] = []
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    page.on('pageerror', (error) => errors.push(error.message))
    page.on('requestfailed', (request) => errors.push(`${request.url()}: ${request.failure()?.errorText}`))
    const devtools = await page.context().newCDPSession(page)
    await page.waitForTimeout(START_UP_MS)
    return await use({
      page,
      errors,
      networkQuiet: watchNetwork(page),
      async slowNetwork() {
        await devtools.send('Network.enable')
        await devtools.send('Network.emulateNetworkConditions', NETWORK)
      },
      async slowCpu(isSlow) {
        await devtools.send('Emulation.setCPUThrottlingRate', { rate: isSlow ? CPU_SLOWDOWN : 1 })
      },
    })
  } finally {
    await browser.close()
  }
}

/** Playwright's own `networkidle` comes only once, and may come while the page is still running its script. */
function watchNetwork(page: Page): () => Promise<void> {
  let started = 0
  let ended = 0
  page.on('request', () => started++)
  page.on('requestfinished', () => ended++)
  page.on('requestfailed', () => ended++)
  return async () => {
    let endedBefore
    do {
      endedBefore = ended
      await page.waitForTimeout(QUIET_MS)
    } while (started > endedBefore)
  }
}
