/** What a courier can be told that it carries. These are Biteship's categories, the likeliest first. */
export const GOODS_KINDS = [
  'others',
  'food_and_drink',
  'frozen_food',
  'groceries',
  'fashion',
  'beauty',
  'healthcare',
  'electronic',
  'home_accessories',
  'hobby',
  'collection',
  'outdoor_gear',
  'sparepart',
] as const

export type GoodsKind = (typeof GOODS_KINDS)[number]
