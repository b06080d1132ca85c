import { assert } from 'superstruct'
import { listProducts } from '../../../src/contract/shop/catalog.ts'
import {
  applyImport,
  exportCatalog,
  type ImportChoices,
  previewImport,
} from '../../../src/contract/console/catalog-files.ts'
import type { TestServer } from './server.ts'
import { openShop } from './shop.ts'

export const EMPTY = { groups: [], products: [], combos: [], addonGroups: [] }
export const AT_KEMANG = { places: [{ place: '', outlet: 'kemang' }] }
export const AT_EACH = { places: [{ place: '', outlet: '*' }] }

/** A shop, and its owner at the import page. */
export async function openForImport(server: TestServer, changes: Parameters<typeof openShop>[1] = {}) {
  const shop = await openShop(server, changes)
  const owner = await shop.staff()
  const sender =
    (endpoint: { path: string }) =>
    async (file: string | Buffer, choices: ImportChoices = {}) => {
      const reply: unknown = (await owner.upload(endpoint, file, { choices: JSON.stringify(choices) })).json()
      assert(reply, applyImport.reply)
      return { ...reply.data, messages: reply.data.findings.map(({ message }) => message) }
    }
  return {
    shop,
    owner,
    preview: sender(previewImport),
    apply: sender(applyImport),
    exported: async () => (await owner.call(exportCatalog, {})).data.csv,
    menu: async (outlet = 'kemang') =>
      (await shop.call(listProducts, { query: { url_id: outlet, per_page: 100 } })).data.map(
        ({ name }) => name,
      ),
  }
}
