/** @import {} from 'etalase/elements' */

const catalog = document.querySelector('store-catalog')
const toggle = document.querySelector('input')
const news = document.querySelector('output')

if (catalog && toggle && news) {
  toggle.addEventListener('change', () => (catalog.layout = toggle.checked ? 'list' : 'grid'))
  catalog.addEventListener(
    'store-cart-change',
    ({ detail }) => (news.value = `Units in the cart: ${detail.count}`),
  )
  catalog.addEventListener(
    'store-purchase',
    ({ detail }) => (news.value = `Thank you for order ${detail.orderNo}`),
  )
}
