import { listProducts } from '../../../src/contract/shop/catalog.ts'
import { getStaff } from '../../../src/contract/console/shift.ts'
import { browseGroups } from '../../../src/contract/console/groups.ts'
import {
  browseProducts,
  type ProductBody,
  readProduct,
  updateProduct,
  type VariantBody,
  type WireEditedProduct,
} from '../../../src/contract/console/products.ts'
import type { StoreBlueprint } from '../../../src/server/modules/stores/blueprint.ts'
import type { TestServer } from './server.ts'
import { named, names, openShop, type Shop, type Staff } from './shop.ts'

export const ITEM = {
  description: '',
  photos: [],
  published: true,
  min_order: 0,
  max_order: 0,
  taxable: true,
  service_charged: true,
}

export async function openCatalog(server: TestServer, changes?: Partial<StoreBlueprint>) {
  const shop = await openShop(server, changes)
  const owner = await shop.staff()
  const [kemang = 0, dago = 0] = (await owner.call(getStaff, {})).data!.outlets.map(({ id }) => id)
  return { shop, owner, kemang, dago }
}

export const offer = (outletId: number, price: number) => ({
  outlet_id: outletId,
  price,
  market_price: 0,
  tracked: false,
})

export function variant(offers: VariantBody['offers'], changes: Partial<VariantBody> = {}): VariantBody {
  return { name: '', sku: '', is_default: false, weight_grams: 0, photos: [], offers, ...changes }
}

export function product(
  name: string,
  variants: VariantBody[],
  changes: Partial<ProductBody> = {},
): ProductBody {
  return {
    ...ITEM,
    name,
    group_id: null,
    brand_id: null,
    specials: [],
    addon_group_ids: [],
    variants,
    ...changes,
  }
}

export async function formOf(owner: Staff, name: string): Promise<WireEditedProduct> {
  const { id } = named((await owner.call(browseProducts, { query: { search: name } })).data, name)
  return (await owner.call(readProduct, { params: { id } })).data
}

export async function save(owner: Staff, form: ProductBody & { id: number }): Promise<WireEditedProduct> {
  return (await owner.call(updateProduct, { params: { id: form.id }, body: form })).data
}

export const menuOf = async (shop: Shop): Promise<string[]> =>
  names(await shop.call(listProducts, { query: { url_id: 'kemang', per_page: 100 } }))

export const groupNamed = async (owner: Staff, name: string) =>
  named((await owner.call(browseGroups, {})).data, name)
