import type { Page } from '@playwright/test'
import type { DemoServer } from './demo-server.ts'

/** Options for `host`: the least that a merchant's Content Security Policy must allow. */
export function strictPolicy({ shop }: DemoServer, ...more: string[]) {
  const directives = [
    "default-src 'none'",
    `script-src ${shop}`,
    `connect-src ${shop} ${shop.replace('http', 'ws')}`,
    `img-src ${shop} data:`,
    ...more,
  ]
  return { headers: { 'content-security-policy': directives.join('; ') } }
}

export function recordRefusals(page: Page) {
  const refusals: string[] = []
  page.on(
    'console',
    (message) => /Content.Security.Policy/.test(message.text()) && refusals.push(message.text()),
  )
  return refusals
}
