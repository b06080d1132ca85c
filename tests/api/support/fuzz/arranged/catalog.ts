import { applyImport } from '../../../../../src/contract/console/catalog-files.ts'
import { listPictured } from '../../../../../src/contract/console/menu-photos.ts'
import { getPrices } from '../../../../../src/contract/console/prices.ts'
import { RINA, signIn } from '../../members.ts'
import { type Arrange, type Arrangements, bareShop, newestOf, newOwner } from './arrangement.ts'

const withImport: Arrange = async (rig) => {
  const from = await newOwner(rig)
  const { data } = (await from.upload(applyImport, 'Nama,Harga\nTeh,5000')).json()
  return { from, params: { id: data.import_id } }
}

const withSoundDeal: Arrange = async (_rig, _world, { body }) => ({
  body: { ...body, kind: 'buy_get', buy_qty: 2, get_qty: 1, rate: 100, min_order: 500_000 },
})

export const CATALOG: Arrangements = {
  'GET /imports/:id/undo': withImport,
  'POST /imports/:id/undo': withImport,
  async 'PUT /prices'(_rig, { owner }) {
    const { outlets, rows } = (await owner.call(getPrices, {})).data
    const { id, prices } = rows.find((row) => row.prices[0] && row.market_prices.length === 0)!
    return { body: { file: new Blob([`product,${id},${outlets[0]!.id},${prices[0]},0,${prices[0]},0`]) } }
  },
  async 'PUT /menu-photos'(_rig, { owner, photo }) {
    const { kind, id, photos } = (await owner.call(listPictured, {})).data[0]!
    return { body: { kind, id, replaces: photos, photos: [photo] } }
  },
  'POST /promotions': withSoundDeal,
  'PUT /promotions/:id': withSoundDeal,
  async 'GET /discount/:id'(rig, world, draft) {
    const vouchers = [{ title: 'Welcome', code: 'WELCOME', amount: 1000 }]
    const shop = await bareShop(rig, { members: [RINA], vouchers })
    const { params } = await newestOf('vouchers')(rig, { ...world, shop }, draft)
    return { from: await signIn(shop), params, query: { code: 'WELCOME' } }
  },
  async 'GET /discount-check'(rig) {
    const shop = await bareShop(rig, { vouchers: [{ title: 'Welcome', code: 'WELCOME', amount: 1000 }] })
    return { from: await shop.visitor(), query: { code: 'WELCOME' } }
  },
  async 'POST /products'({ server }, { shop }, { body }) {
    const outlets = await server.query('select id from outlets where store_id = $1', [shop.store.id])
    return { body: { ...body, shown_outlet_ids: (outlets as { id: number }[]).map(({ id }) => id) } }
  },
  'DELETE /brands/:id': newestOf('brands'),
  'DELETE /combos/:id': newestOf('combos'),
  'DELETE /customer-types/:id': newestOf('customer_types'),
  'DELETE /groups/:id': newestOf('product_groups'),
  'DELETE /outlets/:id': newestOf('outlets'),
  'DELETE /products/:id': newestOf('products'),
  'DELETE /promotions/:id': newestOf('promotions'),
  'DELETE /vouchers/:id': newestOf('vouchers'),
}
