import { listedItems } from '../../modules/catalog/index.ts'
import { outletNames } from '../../modules/stores/index.ts'
import type { Db } from '../../platform/db/database.ts'
import { escapeHtml } from '../../platform/text/escape-html.ts'
import type { Site } from './site.ts'
import { menuPath } from './structured-data.ts'

/** Half of what the format allows. */
const ADDRESSES_PER_FILE = 25_000

/** With too many addresses for one file, an index of numbered parts. Null for a part that there is not. */
export async function sitemap(db: Db, { store, home }: Site, part?: number): Promise<string | null> {
  const paths = await publicPaths(db, store.id)
  const partCount = Math.ceil(paths.length / ADDRESSES_PER_FILE)
  if (part === undefined && partCount > 1) {
    const parts = Array.from({ length: partCount }, (_, index) => `${home}/sitemap-${index + 1}.xml`)
    return document('sitemapindex', 'sitemap', parts)
  }
  const start = ((part ?? 1) - 1) * ADDRESSES_PER_FILE
  const addresses = paths.slice(start, start + ADDRESSES_PER_FILE).map((path) => home + path)
  return addresses.length > 0 ? document('urlset', 'url', addresses) : null
}

async function publicPaths(db: Db, storeId: number): Promise<string[]> {
  const outlets = await outletNames(db, storeId)
  if (outlets.length === 0) return ['/']
  const outletIds = outlets.map(({ id }) => id)
  const items = await listedItems(db, storeId, outletIds)
  const menus = new Set(['/', ...outlets.map((outlet) => menuPath(outlet, outlets.length))])
  return [...menus, ...items.map((item) => `/detail/${item}`)]
}

function document(root: string, entry: string, addresses: string[]): string {
  const entries = addresses.map((address) => `<${entry}><loc>${escapeHtml(address)}</loc></${entry}>\n`)
  return `<?xml version="1.0" encoding="UTF-8"?>
<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${entries.join('')}</${root}>
`
}
