import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, type Locator, type Page } from '@playwright/test'
import { parseRoute, type RouteName } from '../../../src/storefront/runtime/routing/routes.ts'
import { obstaclesIn } from './obstacles.ts'
import { sheet } from './order-detail.ts'
import { heading } from './steps.ts'
import { violationsOn } from './violations.ts'

export const SMALL_PHONE = { width: 320, height: 568 }
/** Axe passes over text that is scrolled out of a sheet, or lies under a bar. */
const TALL = { width: 320, height: 2400 }
const COLOUR_RULES = ['color-contrast', 'link-in-text-block']

export function sheetsDeclaredIn(features: string[]) {
  const sources = features.flatMap((feature) => {
    const folder = join('src/storefront/features', feature)
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    return files
      .filter((file) => file.endsWith('.tsx'))
      .map((file) => readFileSync(join(folder, file), 'utf8'))
  })
  return sources.join('').match(/<(Radio|Search)?Sheet\b/g)?.length ?? 0
}

/** Moves by keyboard through the one element on a page, and inspects each stop in both themes. */
export class Tour {
  readonly routes = new Set<RouteName>()
  readonly sheets = new Set<string>()
  readonly #page: Page
  readonly #element: Locator

  constructor(page: Page) {
    this.#page = page
    this.#element = page.locator('store-app, store-order')
  }

  /** Goes to a path, where the screen's title must take the focus. `landmark` shows that it has loaded. */
  async visit(path: string, title: string | RegExp, landmark?: Locator) {
    await this.go(path)
    await this.arriveAt(title, landmark)
  }

  async go(path: string) {
    await this.#element.evaluate((element, to) => Reflect.get(element, 'navigate').call(element, to), path)
    this.routes.add(parseRoute(path)!.name)
  }

  async arriveAt(title: string | RegExp, landmark?: Locator) {
    await expect(heading(this.#page, title).and(this.#page.locator('h2')).first()).toBeFocused()
    const route = parseRoute(new URL(this.#page.url()).hash.slice(1))!
    this.routes.add(route.name)
    await this.inspect(route.name, landmark)
  }

  /** Opens a sheet, does what is to be done in it, and expects Escape to hand the focus back. */
  async open(opener: Locator, title: string, inside?: (opened: Locator) => Promise<unknown>) {
    await opener.press('Enter')
    const opened = await this.expectSheet(title)
    await inside?.(opened)
    await this.#page.keyboard.press('Escape')
    await expect(opened).toBeHidden()
    await expect(opener).toBeFocused()
  }

  async expectSheet(title: string) {
    const opened = sheet(this.#page, title)
    await expect(opened).toBeVisible()
    await expect.poll(() => opened.evaluate((dialog) => dialog.matches(':focus-within'))).toBe(true)
    this.sheets.add(title)
    await this.inspect(title, opened)
    return opened
  }

  async inspect(name: string, landmark?: Locator) {
    const page = this.#page
    if (landmark) await expect(landmark.first()).toBeVisible()
    const dialog = page.locator('dialog[open]').last()
    const scope = (await dialog.count()) > 0 ? dialog : this.#element
    await expect(scope.getByText('Loading…').filter({ visible: true })).toHaveCount(0)
    const faults = await scope.evaluate(obstaclesIn)

    await page.setViewportSize(TALL)
    faults.push(...(await violationsOn(page, undefined, scope)))
    await this.#setTheme('dark')
    faults.push(...(await violationsOn(page, COLOUR_RULES, scope)))
    await page.setViewportSize(SMALL_PHONE)
    await this.#setTheme('light')
    expect.soft(faults, name).toEqual([])
  }

  async #setTheme(theme: string) {
    await this.#element.evaluate((element, value) => element.setAttribute('theme', value), theme)
    await expect(this.#element.locator('div[lang]').first()).toHaveCSS('color-scheme', theme)
  }
}
