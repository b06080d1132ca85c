import type { VoucherBlueprint } from '../../src/server/modules/stores/index.ts'

const MENU_OFFERS = [
  ['Kopi Susu Gula Aren', 'AREN'],
  ['Kopi Susu Pandan', 'PANDAN'],
  ['Es Kopi Kelapa', 'KELAPA'],
  ['Kopi Susu Pisang', 'PISANG'],
  ['Kopi Susu Jahe', 'JAHE'],
  ['Espresso Doppio', 'DOPPIO'],
  ['Americano', 'AMERICANO'],
  ['Café Latte', 'LATTE'],
  ['Cappuccino', 'CAPPUCCINO'],
  ['Moka Cokelat Bali', 'MOKA'],
  ['Affogato', 'AFFOGATO'],
  ['Kopi Tubruk', 'TUBRUK'],
  ['V60 Nusantara', 'NUSANTARA'],
  ['Cold Brew Jeruk', 'COLDBREW'],
] as const

/** Enough to page the list, and one for each kind of condition. */
export const vouchers: VoucherBlueprint[] = [
  { title: 'Hemat 10% semua menu', code: 'HEMAT10', rate: 1000, maxDiscount: 15_000 },
  { title: 'Potongan Rp 20.000 buat ramai-ramai', code: 'POTONG20', amount: 20_000, minOrder: 100_000 },
  { title: 'Diskon 15% semua kopi', code: 'KOPI15', rate: 1500, only: { groups: ['Kopi'] } },
  {
    title: 'Perkenalan: potongan Rp 10.000',
    code: 'KENALAN',
    amount: 10_000,
    minOrder: 30_000,
    perCustomerLimit: 1,
  },
  {
    title: 'Paket lebih hemat',
    code: 'PAKET5',
    amount: 5_000,
    only: { combos: ['Paket Sarapan', 'Paket Makan Siang'] },
  },
  {
    title: 'Diskon 20% Rindang Roastery',
    code: 'ROASTERY',
    rate: 2000,
    maxDiscount: 50_000,
    only: { brands: ['Rindang Roastery'] },
  },
  {
    title: 'Roti sore, buat 100 pesanan pertama',
    code: 'ROTISORE',
    rate: 2500,
    usageLimit: 100,
    activeDate: '2026-01-01',
    expiryDate: '2035-12-31',
    only: { groups: ['Roti & Kue'] },
  },
  { title: 'Terima kasih, pelanggan setia', code: 'SETIA', rate: 1200, memberTypes: ['Pelanggan setia'] },
  ...MENU_OFFERS.map(([product, code]) => ({
    title: `Potongan Rp 3.000 ${product}`,
    code,
    amount: 3_000,
    only: { products: [product] },
  })),
  { title: 'Buat yang tahu kodenya', code: 'RAHASIA', amount: 5_000, isPublic: false },
  { title: 'Promo pembukaan', code: 'PEMBUKAAN', rate: 5000, expiryDate: '2025-12-31' },
]
