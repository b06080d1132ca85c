import { expect, type Locator, type Page, test } from '@playwright/test'
import { toBuffer } from 'qrcode'
import sharp from 'sharp'
import { MESSAGES } from '../../src/console/messages/all.ts'
import type { Locale } from '../../src/domain/locale.ts'
import { stickerWith } from '../../src/domain/payments/own-qris.fixtures.ts'
import { createTranslator } from '../../src/ui/translator.ts'
import { DemoServer } from '../browser/support/demo-server.ts'
import { button, cartBar, heading, link, textbox, tiles, toast, topSheet } from '../browser/support/steps.ts'

// `npm run guide` follows the merchant's guide in each language, and takes its pictures on the way.

const PASSWORD = 'kata-sandi-uji'
const MENU = 'Es Teh Manis 5.000\nKopi Susu 15rb\nNasi Goreng 18rb\nPisang Goreng 10.000'
const EVENING = '2026-06-29T18:40:00+07:00'
const NEXT_MONTH = '2026-07-02T09:00:00+07:00'

const locale = () => test.info().project.name as Locale
const t = (key: string, values?: object) =>
  createTranslator<Record<string, string>>(locale(), MESSAGES[locale()])(key, values)

/** The shop's own words, where the two languages differ. */
const inShop = (en: string, id: string) => ({ en, id })[locale()]

async function take(page: Page, name: string, from?: Locator) {
  await expect(page.locator('[aria-busy=true]:visible')).toHaveCount(0)
  await expect(toast(page)).toHaveCount(0)
  await from?.evaluate((element) => {
    element.scrollIntoView()
    scrollBy(0, -32)
  })
  await page.mouse.move(0, 0)
  await page.waitForLoadState('networkidle')
  await sharp(await page.screenshot({ animations: 'disabled' }))
    .webp({ quality: 70, effort: 6 })
    .toFile(`docs/guide/${locale()}/${name}.webp`)
}

async function open(page: Page, section: string) {
  await button(page, t('nav.more')).click()
  await link(topSheet(page), t(`nav.${section}`)).click()
}

let server: DemoServer
test.afterEach(() => server.dispose())

test('a new shop, from signing up to its link', async ({ page }) => {
  server = await DemoServer.createEmpty({ PUBLIC_URL: 'https://toko.example' })
  await server.run('sign-up', 'open')
  await server.start('serve')

  await page.goto(server.shop)
  await textbox(page, t('join.name')).fill('Warung Bu Ratna')
  await textbox(page, t('sign_in.email')).fill('ratna@warung.example')
  await page.getByLabel(t('sign_in.password'), { exact: true }).fill(PASSWORD)
  await take(page, 'sign-up')
  await button(page, t('join.submit')).click()

  await textbox(page, t('opening.menu')).fill(MENU)
  await button(page, t('opening.menu_check')).click()
  const save = button(page, t('opening.menu_save', { count: 4, number: 4 }))
  await expect(save).toBeVisible()
  await take(page, 'menu')
  await save.click()

  const picker = page.waitForEvent('filechooser')
  await button(page, t('qris.pick')).click()
  const buffer = await toBuffer(stickerWith('5911TOKO CONTOH', '5915WARUNG BU RATNA'))
  await (await picker).setFiles({ name: 'qris.png', mimeType: 'image/png', buffer })
  await page.getByLabel(t('password.owner'), { exact: true }).fill(PASSWORD)
  await take(page, 'qris')
  await button(page, t('qris.confirm')).click()
  await expect(button(page, t('opening.open'))).toBeVisible()
  const opening = page.url()

  await open(page, 'outlets')
  await page.getByRole('link', { name: /^Warung Bu Ratna/ }).click()
  await page.getByRole('radio', { name: t('outlets.hours_same') }).check()
  await take(page, 'hours', heading(page, t('outlets.hours')))
  await button(page, t('common.save')).click()
  await expect(page.getByText(t('common.saved')).first()).toBeVisible()

  await open(page, 'settings')
  await link(page, t('settings.tab_live')).click()
  await take(page, 'go-live', heading(page, t('live.effects')))

  await page.goto(opening)
  await button(page, t('opening.open')).click()
  await expect(link(page, t('opening.share'))).toBeVisible()
  await take(page, 'share')
})

test("the sample café's day, and its month", async ({ page, context }) => {
  server = await DemoServer.createEmpty()
  server.setClock(EVENING)
  await server.start()
  await context.clock.setSystemTime(EVENING)

  const shop = await context.newPage()
  await shop.goto(`${server.shop}/s/demo/?outlet=kemang`)
  await expect(tiles(shop).first()).toBeVisible()
  await take(shop, 'shop')

  async function order(name: string, method: RegExp) {
    await shop.goto(`${server.shop}/s/demo/?outlet=kemang`)
    await button(shop, inShop('Add Es Kopi Kelapa', 'Tambah Es Kopi Kelapa')).click()
    await cartBar(shop).click()
    await shop.getByRole('radio', { name: inShop('Self pick-up', 'Ambil sendiri') }).check()
    await textbox(shop, inShop('Name', 'Nama')).fill(name)
    await shop.locator('input[type=tel]').fill('0812-0000-0099')
    await shop.getByRole('radio', { name: method }).check()
    await button(shop, /^(Place order|Buat pesanan).* · /).click()
  }

  await order('Sari Puspita', /^(Shop's own QRIS|QRIS milik toko)/)
  const paid = button(shop, inShop('I have paid', 'Saya sudah bayar'))
  await expect(paid).toBeVisible()
  await take(shop, 'paying')
  await paid.click()
  await button(topSheet(shop), /^(Yes|Ya), /).click()

  await page.goto(`${server.shop}/console/`)
  await textbox(page, t('sign_in.email')).fill('owner@demo.example')
  await page.getByLabel(t('sign_in.password'), { exact: true }).fill('etalase-demo')
  await button(page, t('sign_in.submit')).click()
  await page.getByLabel(t('common.outlet'), { exact: true }).selectOption('kemang')
  const card = page.getByRole('article').first()
  await expect(button(card, t('money.confirm_accept'))).toBeVisible()
  await take(page, 'claim', card)
  await button(card, t('money.confirm_accept')).click()

  await shop.evaluate(() => localStorage.clear())
  await order('Dimas Prakoso', /^(Cash|Tunai)/)
  await expect(button(card, t('event.accept'))).toBeVisible()
  await expect(button(page, t('undo.undo'))).toHaveCount(0)
  await take(page, 'board', card)
  await button(card, t('event.accept')).click()
  await expect(button(page, t('undo.undo'))).not.toHaveCount(0)
  await expect(button(page, t('undo.undo'))).toHaveCount(0)

  await link(page, t('take.title')).click()
  for (const name of ['Es Kopi Kelapa', 'Donat Kampung']) {
    await page.getByLabel(t('lines.search')).fill(name)
    await page.getByRole('button', { name: new RegExp(`^${name} Rp`) }).click()
  }
  await take(page, 'new-order')

  await link(page, t('nav.stock')).click()
  await expect(page.getByText('Es Kopi Kelapa')).toBeVisible()
  await take(page, 'stock')

  await link(page, t('nav.report')).click()
  await expect(page.getByText(t('report.cash_to_count')).first()).toBeVisible()
  await take(page, 'day')

  await server.stop()
  server.setClock(NEXT_MONTH)
  await server.start()
  await context.clock.setSystemTime(NEXT_MONTH)
  await page.goto(`${server.shop}/console/#/report/all/period/2026-06-23/2026-06-29`)
  await page.reload()
  await take(page, 'period', page.getByText(t('report.sales'), { exact: true }).first())
  await link(page, t('report.kind_tax')).click()
  await expect(page.getByText(t('report.tax_tax_base')).first()).toBeVisible()
  await take(page, 'tax')

  await open(page, 'products')
  await link(page, t('prices.title')).click()
  await button(page, t('prices.adjust')).click()
  await topSheet(page).getByLabel(t('prices.size_percent')).fill('10')
  await button(topSheet(page), t('prices.apply')).click()
  await take(page, 'prices')
})
