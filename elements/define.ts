import { storeAccount } from './store-account.ts'
import { storeApp } from './store-app.ts'
import { storeCart } from './store-cart.ts'
import { storeCatalog } from './store-catalog.ts'
import { createStoreElement, type Source } from './store-element.ts'
import { storeOrder } from './store-order.ts'

/** A second copy of the script finds the tags taken, and does nothing. */
export function defineElements(source: Source): void {
  for (const declaration of [storeApp, storeCatalog, storeCart, storeAccount, storeOrder]) {
    if (!customElements.get(declaration.tag))
      customElements.define(declaration.tag, createStoreElement(declaration, source))
  }
}
