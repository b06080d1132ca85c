import { installCatalog } from '../modules/catalog/install-catalog.ts'
import { installStaff } from '../modules/identity/staff/accounts.ts'
import { analyzeStock, openStock } from '../modules/inventory/ledger.ts'
import { installMembers } from '../modules/members/install-members.ts'
import { installVouchers } from '../modules/promotions/vouchers/install-vouchers.ts'
import type { Services } from '../modules/services.ts'
import type { StoreBlueprint } from '../modules/stores/blueprint.ts'
import { grantDomain } from '../modules/stores/domains/grant-domain.ts'
import { insertStore } from '../modules/stores/insert-store.ts'
import { nameIndex } from '../modules/stores/name-index.ts'
import { installOutlets } from '../modules/stores/outlets/install-outlets.ts'
import { requireStore, type Store } from '../modules/stores/stores.ts'
import type { Tx } from '../platform/db/database.ts'
import { saveImage } from '../platform/images/images.ts'
import { installPastOrders } from './install-past-orders.ts'

export type ReadPicture = (fileName: string) => Promise<Buffer>

/** Creates a store in test mode with all that its blueprint describes, or nothing at all. */
export function installStore(
  services: Services,
  blueprint: StoreBlueprint,
  readPicture?: ReadPicture,
): Promise<Store> {
  const now = services.clock()
  return services.db.transact(async (tx) => {
    const pictures = readPicture ? await savePictures(tx, blueprint, readPicture) : []
    const pictureNamed = nameIndex('picture', pictures, (picture) => picture.fileName)
    const photo = (fileName: string): string => pictureNamed(fileName).hash

    const store = await insertStore(tx, blueprint, blueprint.logo ? photo(blueprint.logo) : null, now)
    for (const domain of blueprint.domains ?? []) await grantDomain(tx, services.config, store.id, domain)
    const outlets = await installOutlets(tx, store.id, blueprint.outlets ?? [])
    const outletNamed = nameIndex('outlet', outlets, (outlet) => outlet.urlId)
    const installation = { tx, store, outlets, outletNamed, photo, now }
    const catalog = await installCatalog(installation, blueprint)
    await openStock(tx, catalog.counts, now)
    await analyzeStock(tx)
    await installStaff(installation, blueprint.staff ?? [])
    await installMembers(installation, blueprint.members ?? [])
    await installVouchers(installation, blueprint.vouchers ?? [])
    await installPastOrders(installation, services, catalog, blueprint.pastOrders ?? [])
    return requireStore(tx, store.urlId)
  })
}

async function savePictures(
  tx: Tx,
  { logo, products = [], combos = [] }: StoreBlueprint,
  readPicture: ReadPicture,
): Promise<{ fileName: string; hash: string }[]> {
  const pictured = [...products, ...products.flatMap((product) => product.variants), ...combos]
  const saved = []
  for (const fileName of new Set([logo ?? [], ...pictured.map((thing) => thing.photos ?? [])].flat())) {
    saved.push({ fileName, hash: await saveImage(tx, await readPicture(fileName)) })
  }
  return saved
}
