import type { Dish } from '../rig/menu.ts'

export const SHOPIFY_HOST = 'shopify.test'
export const PHOTO_HOST = 'photos.test'
export const MONEY_FORMAT = 'Rp {{amount_no_decimals_with_comma_separator}}'

const TIME = '2025-06-01T08:00:00Z'

/** One collection, with the fields that Buy Button asks Shopify's Storefront API for. Any other is null. */
export function shopifyData(menu: Dish[]): Record<string, unknown> {
  return {
    shop: {
      id: globalId('Shop', 1),
      name: 'Kedai Ukur',
      moneyFormat: MONEY_FORMAT,
      paymentSettings: { enabledPresentmentCurrencies: ['IDR'] },
      primaryDomain: { host: SHOPIFY_HOST, url: `https://${SHOPIFY_HOST}`, sslEnabled: true },
    },
    node: {
      ...identity('Collection', 1),
      title: 'Menu',
      handle: 'menu',
      description: '',
      descriptionHtml: '',
      updatedAt: TIME,
      products: onePage(menu.map((dish, index) => productOf(dish, index + 1))),
    },
  }
}

function productOf({ name, description, price }: Dish, number: number): object {
  const url = `https://${PHOTO_HOST}/${number}.png`
  const image = { id: globalId('ProductImage', number), url, src: url, width: 400, height: 400 }
  // Shopify's own words for a product that has no choices.
  const option = { name: 'Title', value: 'Default Title' }
  const variant = {
    ...identity('ProductVariant', number),
    title: option.value,
    selectedOptions: [option],
    price: { amount: price.toFixed(1), currencyCode: 'IDR' },
    availableForSale: true,
    image,
  }
  return {
    ...identity('Product', number),
    title: name,
    handle: `dish-${number}`,
    description,
    descriptionHtml: `<p>${description}</p>`,
    availableForSale: true,
    createdAt: TIME,
    updatedAt: TIME,
    publishedAt: TIME,
    options: [{ id: globalId('ProductOption', number), name: option.name, values: [option.value] }],
    images: onePage([image]),
    variants: onePage([variant]),
  }
}

function onePage(nodes: object[]): object {
  return {
    edges: nodes.map((node, index) => ({ node, cursor: String(index) })),
    pageInfo: { hasPreviousPage: false, hasNextPage: false },
  }
}

function identity(type: string, number: number): object {
  return { __typename: type, id: globalId(type, number) }
}

function globalId(type: string, number: number): string {
  return `gid://shopify/${type}/${number}`
}
