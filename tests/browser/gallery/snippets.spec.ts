import { button, cartBar, heading, KEMANG, placeOrder, reachPayment, ready } from '../support/steps.ts'
import { expect, test } from './support/gallery.ts'

const FOOTER = '<footer>Jl. Kemang Raya</footer>'

test('a module with no data, and tags that close themselves, with curly quotes and hard spaces, sell and leave the footer', async ({
  page,
  site,
  demo,
  events,
}) => {
  await site.open(
    `<store-cart display=“button”/>\n<store-catalog&outlet=“kemang”&q=“es kopi”/>\n${FOOTER}`.replaceAll(
      '&',
      '\xa0',
    ),
    { script: `<script type="module" src="${demo.shop}/etalase.js"></script>` },
  )
  await ready(page, 2)
  await expect(page.locator('body > store-cart + store-catalog + footer')).toBeVisible()
  await expect(button(page, 'Clear filter: “es kopi”')).toBeVisible()
  await expect(button(page.locator('store-cart'), 'Cart')).toBeVisible()
  await reachPayment(page)
  await placeOrder(page)
  expect(await events('store-error')).toEqual([])
})

test(
  'a Buy button that closes itself leaves the rest of its sentence',
  { tag: '@chromium' },
  async ({ page, site, demo }) => {
    const { id } = await demo.product('Es Kopi Kelapa')
    await site.open(
      `<p>Try it: <store-product product="${id}" outlet="kemang" display="button"/> today only.</p>`,
    )
    await expect(button(page, 'Buy Es Kopi Kelapa')).toBeVisible()
    await expect.poll(() => page.locator('body > p').innerText()).toContain('today only.')
  },
)

for (const [snippet, path, data] of [
  ['for any store', '/etalase.js', ' data-store="demo"'],
  ['that brings the menu', '/s/demo/etalase.js?outlet=kemang', ''],
] as const) {
  test(
    `the snippet ${snippet} works after each habit of an optimiser, a tag manager or an editor`,
    { tag: '@chromium' },
    async ({ page, site, demo, events }) => {
      const src = demo.shop + path
      const tag = `<script src="${src}"${data} async></script>`
      const kept = await (await fetch(src.replace('kemang', 'tebet'))).text()
      site.addScript('/cache/all.js', `(function(){})();${kept};(function(){})()`)
      site.addScript(
        '/rocket.js',
        `fetch(document.querySelector('[type=rocket]').src).then((reply) => reply.text()).then(eval)`,
      )
      site.addScript(
        '/tags.js',
        `onload = () => document.head.appendChild(Object.assign(document.createElement('script'), { src: '${src}' })).remove()`,
      )
      const pages = {
        'fetched and evaluated': [
          `${tag.replace('src', 'type="rocket" src')}<script src="/rocket.js"></script>`,
          KEMANG,
        ],
        'combined, from an old copy': [
          `<script src="/cache/all.js"${data && `${data} data-api="${demo.shop}"`} defer></script>`,
          KEMANG,
        ],
        'a module, with a version and no scheme': [
          `<script type="module" src="${src.replace(/^http:|\?.*/g, '')}?ver=6.5&amp;amp;x"${data}></script>`,
          KEMANG,
        ],
        'added late with no data, by a tag that is then removed': [
          '<script src="/tags.js"></script>',
          KEMANG,
        ],
        'in capitals': [tag.toUpperCase(), KEMANG.toUpperCase()],
        'in paragraphs, with hard spaces': [
          `<p>${tag.replace(/ (data|async)/g, '\xa0$1')}<br></p>`,
          '<p><store-catalog outlet="kemang"><br></p>\n<p></store-catalog></p>',
        ],
        'closing itself, with curly quotes': [tag, '<store-catalog outlet=“kemang” />\n'],
        'minified, with text for while it loads': [
          tag,
          '<store-catalog outlet=kemang>Loading the menu</store-catalog>',
        ],
      }
      let count = 0
      for (const [habit, [script, tags]] of Object.entries(pages)) {
        await test.step(habit, async () => {
          await site.open(tags + FOOTER, { script })
          await expect(heading(page, 'Kemang')).toBeVisible()
          await button(page, /^Add (one more )?Es Kopi Kelapa/).click()
          await expect(cartBar(page)).toContainText(`${++count} item`)
          await expect(page.locator('footer')).toBeVisible()
          expect(await page.locator('body').innerText()).not.toContain('Loading the menu')
          expect(await events('store-error')).toEqual([])
        })
      }
    },
  )
}

test(
  'the language is the element’s, else the shopper’s, else that of the page around it',
  { tag: '@chromium' },
  async ({ page, site }) => {
    const body = `<main lang="id-ID">${KEMANG}<store-account></store-account></main>`
    const setLang = (selector: string, lang: string) =>
      page.locator(selector).evaluate((element: HTMLElement, to) => void (element.lang = to), lang)
    const add = { en: button(page, 'Add Es Kopi Kelapa'), id: button(page, 'Tambah Es Kopi Kelapa') }
    const asked: string[] = []
    page.on('request', (request) => asked.push(request.url()))
    await site.open(body)
    await ready(page, 2)
    await expect(add.id).toBeVisible()
    expect(asked.filter((url) => /\/api\/en\/|-en-/.test(url))).toEqual([])
    await setLang('main', 'fr')
    await expect(add.en).toBeVisible()
    await setLang('main', 'id')
    await expect(add.id).toBeVisible()

    await page.getByRole('radio', { name: 'English' }).click()
    await expect(add.en).toBeVisible()
    await site.open(body)
    await ready(page, 2)
    await expect(add.en).toBeVisible()
    await setLang('store-catalog', 'id')
    await expect(add.id).toBeVisible()
  },
)
