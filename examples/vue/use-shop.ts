import type { StoreCatalogAttributes, StoreEvent } from 'etalase/elements'
import { computed, ref } from 'vue'

export function useShop() {
  const isList = ref(false)
  const news = ref('Units in the cart: 0')
  return {
    isList,
    news,
    layout: computed((): StoreCatalogAttributes['layout'] => (isList.value ? 'list' : 'grid')),
    onCartChange: ({ detail }: StoreEvent<'store-cart-change'>): void => {
      news.value = `Units in the cart: ${detail.count}`
    },
    onPurchase: ({ detail }: StoreEvent<'store-purchase'>): void => {
      news.value = `Thank you for order ${detail.orderNo}`
    },
  }
}
