import { existsSync, readFileSync } from 'node:fs'
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import sharp from 'sharp'
import { afterAll, beforeAll, expect, test } from 'vitest'
import type { StoreBlueprint } from '../src/server/modules/stores/blueprint.ts'
import { buildDemo } from './build.ts'

let out: string

beforeAll(async () => {
  out = await mkdtemp(join(tmpdir(), 'etalase-demo-'))
  await buildDemo(out)
}, 60_000)

afterAll(() => rm(out, { recursive: true, force: true }))

async function pages(): Promise<{ file: string; html: string }[]> {
  const names = await readdir(join(out, 'sites'), { recursive: true })
  const files = names.filter((name) => name.endsWith('.html')).map((name) => join(out, 'sites', name))
  return Promise.all(files.map(async (file) => ({ file, html: await readFile(file, 'utf8') })))
}

test('every picture that the store names is a square WebP', async () => {
  const {
    logo = '',
    products = [],
    combos = [],
  } = JSON.parse(await readFile(join(out, 'store.json'), 'utf8')) as StoreBlueprint
  const listings = [...products, ...combos, ...products.flatMap((product) => product.variants)]
  for (const name of [logo, ...listings.flatMap((listing) => listing.photos ?? [])]) {
    const picture = sharp(await readFile(join(out, 'pictures', name)))
    expect(await picture.metadata()).toMatchObject({ format: 'webp', width: 960, height: 960 })
  }
})

test('every page loads the shop and has nothing inline for a strict policy to block', async () => {
  expect(await pages()).not.toEqual([])
  for (const { html } of await pages()) {
    expect(html).toContain('src="{{SHOP}}/etalase.js"')
    expect(html).not.toMatch(/<style|\sstyle=|\son\w+=|<script(?![^>]*\ssrc=)/)
  }
})

test('no page has a broken link or picture', async () => {
  for (const { file, html } of await pages()) {
    const links = [...html.matchAll(/(?:href|src)="(?!https:|\{\{)([^"#]+)#?([^"]*)"/g)]
    const broken = links.filter(([, target = '', id]) => {
      const path = join(dirname(file), target.replace(/\/$/, '/index.html'))
      return !existsSync(path) || (id && !readFileSync(path, 'utf8').includes(`id="${id}"`))
    })
    expect(broken.map(([link]) => link)).toEqual([])
  }
})

test('each of the café’s pages fills the layout, and marks its own link', async () => {
  const cafe = (await pages()).filter(({ file }) => !file.includes('partner'))
  expect(cafe).toHaveLength(5)
  for (const { file, html } of cafe) {
    expect(html).not.toMatch(/\{\{[a-z]/)
    expect(html.match(/<h1\b/g)).toHaveLength(1)
    const marked = [...html.matchAll(/href="([^"]+)" aria-current/g)].map(([, href]) => href)
    expect(marked).toEqual([basename(file).replace('index.html', './')])
  }
})
