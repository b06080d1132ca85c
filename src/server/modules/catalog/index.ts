// What a store sells, and at what price at each outlet.
export { allProducts, variantIdsOf, type WholeProduct, type WholeVariant } from './bulk/all-products.ts'
export { saveBrands, saveGroups } from './bulk/save-labels.ts'
export {
  analyzeListings,
  analyzeProducts,
  insertProducts,
  type ProductRow,
  saveVariants,
  updateProducts,
  type VariantChange,
} from './bulk/save-products.ts'
export { copyMenu } from './copy-menu.ts'
export { describeEdit, priceChanges } from './editing/actions.ts'
export { refuse } from './editing/checks.ts'
export { type CatalogEntry, type Edit, editCatalog, editCatalogOnce } from './editing/edit.ts'
export { firstFew } from './editing/in-use.ts'
export { productFields } from './editing/read-product.ts'
export { catalogEditingRoutes } from './editing/routes.ts'
export { checkedProduct, removeProduct, saveProduct } from './editing/save-product.ts'
export { nameOnShelf, shelfPage } from './editing/shelf.ts'
export { toFilter } from './filters.ts'
export { groupsOf, groupsOfProducts, pathKey, selectGroupIds } from './groups.ts'
export { installCatalog, type InstalledCatalog } from './install-catalog.ts'
export { loadCombos } from './load-combos.ts'
export { type ItemRef, loadItems } from './load-items.ts'
export { loadProducts } from './load-products.ts'
export { lockCatalog } from './lock-catalog.ts'
export { Menu, type MenuScope } from './menu.ts'
export { catalogNames, groupsAndBrandsOf } from './names.ts'
export { hasCatalog, hasProductsOnSale, listedItems, sellersOf } from './on-sale.ts'
export { refreshListings } from './refresh-listings.ts'
export { changeSoldCounts } from './sold-counts.ts'
