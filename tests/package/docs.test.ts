import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { MESSAGES } from '../../src/console/messages/all.ts'
import { ERROR_STATUS } from '../../src/contract/errors.ts'
import { LOCALES } from '../../src/domain/locale.ts'
import { messages as payingEn } from '../../src/storefront/i18n/messages/payment-en.ts'
import { messages as payingId } from '../../src/storefront/i18n/messages/payment-id.ts'

const DOCS = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`)

const GUIDE = LOCALES.flatMap((locale) =>
  readdirSync(`docs/guide/${locale}`)
    .filter((name) => name.endsWith('.md'))
    .map((name) => ({ locale, page: `docs/guide/${locale}/${name}` })),
)

const read = (page: string): string => readFileSync(page, 'utf8')
const linksIn = (page: string): string[] => read(page).match(/(?<=\]\()(?!https?:)[^)]+/g) ?? []

function anchorsIn(page: string): string[] {
  const headings =
    read(page)
      .toLowerCase()
      .match(/(?<=^#+ ).+/gm) ?? []
  return headings.map((heading) => heading.replace(/[^\w -]/g, '').replaceAll(' ', '-'))
}

function leadsSomewhere(page: string, link: string): boolean {
  const [path, anchor] = link.split('#')
  const target = path ? join(dirname(page), path) : page
  return existsSync(target) && (!anchor || anchorsIn(target).includes(anchor))
}

const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  'CHANGELOG.md',
  'demo/README.md',
  'examples/README.md',
  ...DOCS,
  ...GUIDE.map(({ page }) => page),
]

test.each(PAGES)('%s has no dead link', (page) => {
  expect(linksIn(page).filter((link) => !leadsSomewhere(page, link))).toEqual([])
})

test('the published package holds every page, and all that they link to', () => {
  const { files }: { files: string[] } = JSON.parse(read('package.json'))
  const isPacked = (path: string) =>
    ['README.md', 'LICENSE', ...files].some((entry) => `${path}/`.startsWith(`${entry}/`))
  const targets = PAGES.flatMap((page) =>
    linksIn(page).flatMap((link) => (link.startsWith('#') ? [] : join(dirname(page), link.split('#')[0]))),
  )
  expect([...PAGES, ...targets].filter((path) => !isPacked(path))).toEqual([])
})

test('the README lists every page, and its snippet holds room for the menu', () => {
  expect(linksIn('README.md')).toEqual(expect.arrayContaining(DOCS))
  expect(read('README.md')).toMatch(/```html\n<script .+\n<style>.+\n<store-.+\n```/)
})

test.each(GUIDE)('what $page puts in bold is on some screen, word for word', ({ locale, page }) => {
  const onScreen: string[] = Object.values({ ...MESSAGES[locale], ...{ en: payingEn, id: payingId }[locale] })
  const bold = [...read(page).matchAll(/\*\*(.+?)\*\*/g)].map(([, words = '']) => words)
  expect(bold.filter((words) => !onScreen.includes(words))).toEqual([])
})

test('the guide has the same pages and pictures in both languages, and shows every picture', () => {
  const files = readdirSync('docs/guide/en')
  expect(readdirSync('docs/guide/id')).toEqual(files)
  const used = GUIDE.flatMap(({ page }) => linksIn(page))
  expect(used).toEqual(expect.arrayContaining(files.filter((name) => name !== 'README.md')))
})

test('the API page gives each error the status that the server sends', () => {
  const rows = [...read('docs/api.md').matchAll(/^\| (`[A-Z_`, ]+?) +\| (\d{3}) /gm)]
  const stated = rows.flatMap(([, tags = '', status]) =>
    tags.split(', ').map((tag) => [tag.replaceAll('`', ''), Number(status)]),
  )
  expect(stated).not.toEqual([])
  expect(ERROR_STATUS).toMatchObject(Object.fromEntries(stated))
})
