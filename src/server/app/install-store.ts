import { installCatalog } from '../modules/catalog/install-catalog.ts'
import { installStaff } from '../modules/identity/staff/accounts.ts'
import { analyzeStock, openStock } from '../modules/inventory/ledger.ts'
import { installMembers } from '../modules/members/install-members.ts'
import { installVouchers } from '../modules/promotions/vouchers/install-vouchers.ts'
import type { Services } from '../modules/services.ts'
import type { StoreBlueprint } from '../modules/stores/blueprint.ts'
import { grantDomain } from '../modules/stores/domains/grant-domain.ts'
import { nameIndex } from '../modules/stores/name-index.ts'
import { isStoreId, originOf } from '../modules/stores/names.ts'
import { installOutlets } from '../modules/stores/outlets/install-outlets.ts'
import { findStore, requireStore, type Store } from '../modules/stores/stores.ts'
import { stores } from '../modules/stores/tables.ts'
import { onlyRow, type Tx } from '../platform/db/database.ts'
import { saveImage } from '../platform/images/images.ts'
import { SetupError } from '../platform/setup-error.ts'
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
    const site = { tx, store, outlets, outletNamed, photo, now }
    const catalog = await installCatalog(site, blueprint)
    await openStock(tx, catalog.counts, now)
    await analyzeStock(tx)
    await installStaff(site, blueprint.staff ?? [])
    await installMembers(site, blueprint.members ?? [])
    await installVouchers(site, blueprint.vouchers ?? [])
    await installPastOrders(site, services, catalog, blueprint.pastOrders ?? [])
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

async function insertStore(
  tx: Tx,
  blueprint: StoreBlueprint,
  logo: string | null,
  now: number,
): Promise<Store> {
  const { urlId, name, description, email, phone, currency, primaryColor, accentColor } = blueprint
  if (!isStoreId(urlId)) {
    refuse(
      `"${urlId}" cannot be a store's id. Use up to 64 lower-case letters, digits and hyphens, and not "console".`,
    )
  }
  if (await findStore(tx, urlId)) refuse(`A store with the id "${urlId}" already exists.`)
  const allowedOrigins = (blueprint.allowedOrigins ?? []).map(
    (text) => originOf(text) ?? refuse(`"${text}" is not an origin. Write it like https://www.example.com.`),
  )

  const details = { name, description, email, phone, logo, currency, primaryColor, accentColor }
  const { loyalty, paymentsOff } = blueprint
  const store = onlyRow(
    await tx
      .insert(stores)
      .values({
        urlId,
        ...details,
        isSample: blueprint.isSample,
        goodsKind: blueprint.goodsKind,
        loyalty,
        paymentsOff,
        allowedOrigins,
        createdAt: new Date(now),
      })
      .returning(),
  )
  return { ...store, domains: [] }
}

function refuse(message: string): never {
  throw new SetupError(message)
}
