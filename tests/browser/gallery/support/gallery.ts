import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { test as base, expect } from '../../support/fixtures.ts'
import { INSECURE_HOST, listen } from '../../support/loopback.ts'
import { watchHost } from './host-state.ts'

export interface HostPage {
  /** The host's own styles and scripts. */
  head?: string
  /** In place of the usual script tag. */
  script?: string
  at?: string
  headers?: Record<string, string>
  /** No doctype, and Windows-1252. */
  legacy?: boolean
  /** On a name that browsers do not trust as they do the loopback's. */
  insecure?: boolean
}

interface Site {
  /** Publishes a page, and returns its address. */
  add: (body: string, options?: HostPage) => string
  addScript: (path: string, source: string) => void
  /** Publishes a file of an installed package, and returns the tag that loads it. */
  addLibrary: (file: string) => string
  open: (body: string, options?: HostPage) => Promise<string>
}

/** Compares every host page that is open now with how it was before our script. Returns how many there are. */
export async function expectHostUntouched(page: Page) {
  const states = await Promise.all(
    page.frames().map((frame) => frame.evaluate(() => Reflect.get(window, Symbol.for('host'))?.())),
  )
  const hosts = states.filter(Boolean)
  for (const { before, after } of hosts) expect(after, 'the host’s page').toEqual(before)
  return hosts.length
}

export const test = base.extend<{ site: Site; leavesHostUntouched: void }>({
  site: async ({ page, demo }, use) => {
    const files = new Map<string, { content: string; headers: Record<string, string> }>()
    const { port, stop } = await listen((request, response) => {
      const file = files.get(request.url!.split('?')[0]!)
      response.writeHead(file ? 200 : 204, file?.headers).end(file?.content)
    })

    function add(body: string, { head = '', script, at = '/', headers, legacy, insecure }: HostPage = {}) {
      const url = new URL(at, `http://${insecure ? INSECURE_HOST : '127.0.0.1'}:${port}`)
      const tag = script ?? `<script src="${demo.shop}/etalase.js" data-store="demo" async></script>`
      const meta = '<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">'
      files.set(url.pathname, {
        content: `${legacy ? '' : '<!doctype html>'}<html lang="en"><head>${meta}<title>Host</title>${head}</head><body>${tag}${body}</body></html>`,
        headers: {
          'content-type': `text/html; charset=${legacy ? 'windows-1252' : 'utf-8'}`,
          'set-cookie': 'visitor=1',
          ...headers,
        },
      })
      return url.href
    }

    await use({
      add,
      addScript: (path, content) =>
        files.set(path, { content, headers: { 'content-type': 'text/javascript' } }),
      addLibrary(file) {
        const content = readFileSync(`node_modules/${file}`, 'utf8')
        // A linked sheet could arrive after the host's state has been noted.
        if (file.endsWith('.css')) return `<style>${content}</style>`
        files.set(`/${file}`, { content, headers: { 'content-type': 'text/javascript' } })
        return `<script src="/${file}"></script>`
      },
      async open(body, options) {
        await expectHostUntouched(page)
        const address = add(body, options)
        // Firefox's `load` would wait for a chunk that a test holds back.
        await page.goto(address, { waitUntil: 'domcontentloaded' })
        return address
      },
    })
    stop()
  },

  leavesHostUntouched: [
    async ({ page, context }, use) => {
      await context.addInitScript(watchHost)
      await use()
      expect(await expectHostUntouched(page), 'host pages open at the end').toBeGreaterThan(0)
    },
    { auto: true },
  ],
})

export { expect }
