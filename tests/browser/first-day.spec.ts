import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { toBuffer } from 'qrcode'
import { STICKER } from '../../src/domain/payments/own-qris.fixtures.ts'
import { DemoServer } from './support/demo-server.ts'
import { test as base, expect } from './support/fixtures.ts'
import { payBy, shownOrderNumber } from './support/paying.ts'
import { boardCard, button, heading, link, reachPayment, tiles } from './support/steps.ts'
import { violationsOn } from './support/violations.ts'

const MENU = `Nama Produk;Kategori;Harga;Stok
Es Kopi Kelapa;Minuman;Rp 24.000;
Teh Melati;Minuman;Rp 8.000;
Pisang Goreng;Camilan;Rp 15.000;12
`

const test = base.extend<{ invite: string; site: { origin: string; body: string } }>({
  /** The link that `etalase init` prints, on a server with nothing else in it. This journey is always embedded. */
  invite: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await DemoServer.createEmbedded()
      const printed = await server.run('init', '--name', 'Warung Bu Ratna')
      await server.start('serve')
      await use(/\S+#invite=\S+/.exec(printed)![0])
      await server.dispose()
    },
    { timeout: 120_000 },
  ],

  /** A blank site on another origin. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = { origin: '', body: '' }
    const server = createServer((_, response) =>
      response
        .writeHead(200, { 'content-type': 'text/html; charset=utf-8' })
        .end(`<!doctype html><html lang="en"><title>Warung</title><body>${site.body}</body></html>`),
    ).listen(0, '127.0.0.1')
    await once(server, 'listening')
    site.origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
    await use(site)
    server.closeAllConnections()
    server.close()
  },
})

test.use({ permissions: ['clipboard-read', 'clipboard-write'] })

test('a merchant with a phone goes from an empty store to a fulfilled order, paid to their QRIS sticker', async ({
  page,
  browser,
  invite,
  site,
}) => {
  const field = (name: string) => page.getByRole('textbox', { name, exact: true })
  async function returnToChecklist(stepsDone: number) {
    await link(page, 'Return to the checklist').click()
    await expect(page.getByText(`${stepsDone} of 5 steps done`)).toBeVisible()
  }

  await test.step("create the owner's account", async () => {
    await page.goto(invite)
    await expect(page.getByText(/^Welcome to Warung Bu Ratna\./)).toBeVisible()
    await field('Your name').fill('Ratna')
    await field('Email').fill('ratna@warung.example')
    await field('Password').fill('kata-sandi-uji')
    expect(await violationsOn(page)).toEqual([])
    await button(page, 'Create account').click()
    await expect(page.getByText('0 of 5 steps done')).toBeVisible()
  })

  await test.step('photograph the sticker', async () => {
    await link(page, 'Add your QRIS').click()
    const picker = page.waitForEvent('filechooser')
    await button(page, 'Photograph or upload it').click()
    await (
      await picker
    ).setFiles({ name: 'qris.png', mimeType: 'image/png', buffer: await toBuffer(STICKER) })
    await expect(page.getByRole('dialog')).toContainText('TOKO CONTOH')
    await field('Your password').fill('kata-sandi-uji')
    await button(page, 'Yes, save it').click()
    await button(page, 'Done').click()
    await returnToChecklist(1)
  })

  await test.step('make an outlet', async () => {
    await link(page, 'Set up an outlet').click()
    await field('Outlet name').fill('Pasar Baru')
    await button(page, 'Create outlet').click()
    await expect(link(page, /^Pasar Baru/)).toBeVisible()
    await returnToChecklist(2)
  })

  await test.step('import a menu', async () => {
    await link(page, 'Import a file').click()
    await page
      .getByLabel('Choose a file')
      .setInputFiles({ name: 'menu.csv', mimeType: 'text/csv', buffer: Buffer.from(MENU) })
    await button(page, 'Import 3 products').click()
    await expect(heading(page, 'Import finished')).toBeVisible()
    await returnToChecklist(3)
  })

  await test.step('paste the snippet into a site', async () => {
    await link(page, 'Get the code or link').click()
    await field("Your site's address").fill(site.origin)
    await button(page, 'Allow site').click()
    await expect(button(page, `Remove ${site.origin}`)).toBeVisible()
    await button(page, 'Copy the code').click()
    await expect(page.getByText('Copied', { exact: true })).toBeVisible()
    site.body = await page.evaluate(() => navigator.clipboard.readText())
    await returnToChecklist(4)
  })

  const shopper = await (await browser.newContext()).newPage()
  const orderNo = await test.step('a shopper orders there', async () => {
    await shopper.goto(site.origin)
    await expect(tiles(shopper)).toHaveCount(3)
    await reachPayment(shopper, 'Pisang Goreng')
    await expect(shopper.getByRole('radiogroup', { name: 'Payment method' }).getByRole('radio')).toHaveCount(
      2,
    )
    await payBy(shopper, "Shop's own QRIS")
    const number = await shownOrderNumber(shopper)
    for (const step of ['I have paid', 'Yes, I have']) await button(shopper, step).click()
    return number
  })

  await test.step('fulfil the order', async () => {
    await link(page, /^Orders ?, 1 waiting$/).click()
    const card = boardCard(page, orderNo)
    await expect(card).toContainText('Pisang Goreng')
    await expect(card).toContainText(/Says paid: Rp.15\.000/)
    for (const step of ['Confirm and accept', 'Mark ready', 'Hand over']) await button(card, step).click()
    await expect(card).toContainText('Picked up')
    await link(page, 'Stock').click()
    await expect(page.getByRole('listitem').filter({ hasText: 'Pisang Goreng' })).toContainText('11')
  })
})
