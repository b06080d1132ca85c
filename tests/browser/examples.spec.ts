import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { extname } from 'node:path'
import { build, type Rolldown } from 'vite'
import { expect, test as base } from './support/fixtures.ts'
import { button, cartBar, choosePickUpAndCash, giveContact, placeOrder } from './support/steps.ts'

const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' }

/** The plain page is served as it is written, and the others as their bundler leaves them. */
async function filesOf(example: string): Promise<[name: string, text: string][]> {
  const root = `examples/${example}`
  if (example === 'html') {
    const names = ['index.html', 'main.js', 'site.css']
    return Promise.all(names.map(async (name) => [name, await readFile(`${root}/${name}`, 'utf8')]))
  }
  const { output } = (await build({
    root,
    logLevel: 'error',
    build: { write: false },
  })) as Rolldown.RolldownOutput
  return output.map((file) => [file.fileName, file.type === 'chunk' ? file.code : String(file.source)])
}

const test = base.extend<{ openExample: (name: string) => Promise<void> }>({
  openExample: async ({ page, demo }, use) => {
    let files = new Map<string, string>()
    const server = createServer(({ url = '' }, response) => {
      const name = url.slice(1) || 'index.html'
      const text = files.get(name)?.replaceAll('http://localhost:4000', demo.shop)
      response
        .writeHead(text ? 200 : 404, { 'content-type': `${TYPES[extname(name)]}; charset=utf-8` })
        .end(text)
    }).listen(0, '127.0.0.1')
    await once(server, 'listening')
    await use(async (name) => {
      files = new Map(await filesOf(name))
      await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`)
    })
    server.closeAllConnections()
    server.close()
  },
})

for (const example of ['html', 'react', 'vue']) {
  test(`the ${example} example sets a property, hears the cart and sells a drink`, async ({
    page,
    openExample,
  }) => {
    await openExample(example)
    const news = page.locator('header:has(h1) > output')
    await button(page, 'Add Es Kopi Kelapa').click()
    await expect(news).toHaveText('Units in the cart: 1')

    await expect(page.locator('store-catalog .shelves_grid').first()).toBeVisible()
    await page.getByRole('checkbox', { name: 'Show as a list' }).check()
    await expect(page.locator('store-catalog')).toHaveJSProperty('layout', 'list')
    await expect(page.locator('store-catalog .shelves_grid')).toHaveCount(0)

    await cartBar(page).click()
    await giveContact(page)
    await choosePickUpAndCash(page)
    const orderNo = await placeOrder(page)
    await expect(news).toHaveText(`Thank you for order ${orderNo}`)
    // Only this one has the `analytics` attribute.
    await expect
      .poll(() => page.evaluate(() => Reflect.get(window, 'dataLayer')?.at(-1).event))
      .toBe(example === 'react' ? 'purchase' : undefined)
  })
}
