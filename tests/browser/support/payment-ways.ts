import { expect, type Page } from '@playwright/test'
import jsQR from 'jsqr'
import sharp from 'sharp'
import { accountNumber, endInSandbox, resultText } from './paying.ts'
import { button, link, toast } from './steps.ts'

export const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText())

export async function payByTransfer(page: Page) {
  const number = await accountNumber(page).innerText()
  await expect(page.getByRole('timer')).toHaveText(/^(1 h 00|5\d) min$/)
  await button(page, 'Copy account number').click()
  await expect(toast(page)).toHaveText('Copied Successfully')
  expect(await clipboard(page)).toBe(number)
  await page.locator('summary', { hasText: 'ATM' }).click()
  await expect(page.getByRole('listitem').filter({ hasText: number })).toBeVisible()
  await endInSandbox(page, 'Pay')
}

export async function payByQr(page: Page, total: number) {
  await expect(page.getByRole('timer')).toHaveText(/ min \d\d s$/)
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(6)
  await expect(page.getByRole('img', { name: /^QRIS code/ })).not.toHaveJSProperty('naturalWidth', 0)
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    link(page, 'Download QR code').click(),
  ])
  expect(download.suggestedFilename()).toBe('QRIS.png')
  const { data, info } = await sharp(await download.path())
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true })
  // Field 54 of a QRIS string is the amount, after its length.
  expect(jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data).toMatch(
    new RegExp(`^000201.*5405${total}`),
  )
  await endInSandbox(page, 'Pay')
}

export async function payInApp(page: Page) {
  await expect(resultText(page, /^Open your OVO app/)).toBeVisible()
  await endInSandbox(page, 'Pay')
}

export async function payLater(page: Page) {
  await expect(resultText(page, /ready in cash for the driver/)).toBeVisible()
}
