import type { StoreBlueprint } from '../../src/server/modules/stores/index.ts'
import { BRAND } from '../pictures/brand.ts'
import { LOGO_FILE } from '../pictures/files.ts'
import { SAMPLE_ACCOUNT } from './accounts.ts'
import { addonGroups } from './addons.ts'
import { combos } from './combos.ts'
import { bakery } from './menu/bakery.ts'
import { coffee } from './menu/coffee.ts'
import { meals } from './menu/meals.ts'
import { otherDrinks } from './menu/other-drinks.ts'
import { pantry } from './menu/pantry.ts'
import { outlets } from './outlets.ts'
import { pastOrders } from './past-orders.ts'
import { vouchers } from './vouchers.ts'

const PASSWORD = 'etalase-demo'

const menu = [coffee, otherDrinks, bakery, meals, pantry]

export const store = {
  urlId: 'demo',
  name: 'Kopi Rindang Sore',
  isSample: true,
  goodsKind: 'food_and_drink',
  description:
    'Berawal dari satu gerobak di bawah pohon ketapang di Kemang, kami menyeduh kopi Nusantara dan memanggang roti sendiri setiap pagi.\nToko ini hanya contoh: pesanan tidak akan dibuat dan tidak perlu dibayar.',
  email: 'halo@demo.example',
  phone: '+622100000000',
  logo: LOGO_FILE,
  currency: 'IDR',
  primaryColor: BRAND.clay,
  accentColor: BRAND.leaf,
  allowedOrigins: ['*'],
  loyalty: { spendPerPoint: 10_000, pointValue: 100 },
  paymentsOff: [],
  bankAccounts: [SAMPLE_ACCOUNT],
  uniqueRupiah: true,
  outlets,
  groups: menu.map((section) => section.group),
  addonGroups,
  products: menu.flatMap((section) => section.products),
  combos,
  staff: [
    { name: 'Ratri Wulandari', email: 'owner@demo.example', password: PASSWORD, role: 'owner' },
    {
      name: 'Bima Saputra',
      email: 'kemang@demo.example',
      password: PASSWORD,
      role: 'staff',
      outlets: ['kemang'],
    },
  ],
  members: [
    {
      name: 'Laras Anindya',
      email: 'member@demo.example',
      phone: '+6281200000050',
      password: PASSWORD,
      type: 'Pelanggan setia',
      points: 250,
      addresses: [
        {
          name: 'Rumah',
          address: 'Jl. Bangka XI No. 5, RT 03/RW 10',
          note: 'Pagar hijau',
          country_id: 'ID',
          state_id: 31,
          city_id: 3174,
          subdistrict_id: 317403,
          postal_code: '12720',
          lat: -6.2521,
          lon: 106.8188,
        },
      ],
    },
  ],
  vouchers,
  pastOrders,
} satisfies StoreBlueprint
