// What a store sells, and at what price at each outlet.
export { allProducts, variantIdsOf, type WholeProduct, type WholeVariant } from './bulk/all-products.ts'
export {
  bareProductTest,
  bareVariantTest,
  type CatalogLinks,
  type Labels,
  labelsOf,
  linksOf,
  removeEmptyLabels,
  removeMany,
} from './bulk/remove-many.ts'
export { saveBrands, saveGroups } from './bulk/save-labels.ts'
export {
  analyzeProducts,
  insertProducts,
  type ProductRow,
  saveVariants,
  updateProducts,
  type VariantChange,
} from './bulk/save-products.ts'
export {
  changePrice,
  type OfferedVariant,
  offeredVariants,
  requireSku,
  skusOf,
  variantNames,
} from './by-sku.ts'
export { copyMenu } from './copy-menu.ts'
export { courierGroupsOf } from './courier-groups.ts'
export { firstFew, refuse } from './editing/checks.ts'
export { type CatalogEntry, type Edit, type EditCall, editCatalog, lockCatalog } from './editing/edit.ts'
export { entryHandlers } from './editing/entry-handlers.ts'
export { priceChanges } from './editing/offers.ts'
export { productFields } from './editing/read-product.ts'
export { catalogEditingRoutes } from './editing/routes.ts'
export { checkedProduct, removeProduct, saveProduct } from './editing/save-product.ts'
export { markSoldOut, nameOnShelf, shelfPage } from './editing/shelf.ts'
export { groupsOf, pathKey, selectGroupIds } from './groups.ts'
export { installCatalog, type InstalledCatalog } from './install-catalog.ts'
export { analyzeListings, refreshListings, renewListings } from './listings.ts'
export { loadCombos } from './load-combos.ts'
export { type ItemRef, loadItems, recallItems } from './load-items.ts'
export { loadProducts } from './load-products.ts'
export { Menu, type MenuScope, toFilter } from './menu.ts'
export { catalogNames, groupsAndBrandsOf } from './names.ts'
export { topGroupsOf } from './top-groups.ts'
export { hasCatalog, hasProductsOnSale, idsOnSale, listedItems, sellersOf } from './on-sale.ts'
export { offersOfProducts, type Referent, resolveReferences } from './references.ts'
export { priceRoutes } from './prices/routes.ts'
export { goesWith } from './related.ts'
export type { TimedItems } from './selling-hours.ts'
export { changeSoldCounts } from './sold-counts.ts'
