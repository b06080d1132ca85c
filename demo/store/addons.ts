import type { AddonGroupBlueprint } from '../../src/server/modules/stores/index.ts'

export const addonGroups: AddonGroupBlueprint[] = [
  {
    name: 'Takaran Gula',
    maxChoices: 1,
    addons: [
      { name: 'Kurang Manis', price: 0 },
      { name: 'Tanpa Gula', price: 0 },
      { name: 'Ekstra Manis', price: 2_000 },
    ],
  },
  {
    name: 'Topping',
    maxChoices: 3,
    addons: [
      { name: 'Ekstra Shot', price: 6_000 },
      { name: 'Boba', price: 5_000 },
      { name: 'Jeli Kopi', price: 4_000 },
      { name: 'Krim Keju', price: 7_000 },
      { name: 'Cincau Hijau', price: 4_000, onlyAt: ['tebet'] },
    ],
  },
  {
    name: 'Ganti Susu',
    maxChoices: 1,
    addons: [
      { name: 'Susu Oat', price: 8_000 },
      { name: 'Susu Kedelai', price: 5_000 },
    ],
  },
  {
    name: 'Level Pedas',
    minChoices: 1,
    maxChoices: 1,
    addons: [
      { name: 'Tidak Pedas', price: 0 },
      { name: 'Sedang', price: 0 },
      { name: 'Pedas Sekali', price: 2_000 },
    ],
  },
  {
    name: 'Tambah Lauk',
    addons: [
      { name: 'Telur Ceplok', price: 6_000 },
      { name: 'Ayam Suwir', price: 10_000 },
      { name: 'Kerupuk Udang', price: 3_000 },
    ],
  },
  {
    name: 'Gilingan',
    minChoices: 1,
    maxChoices: 1,
    addons: [
      { name: 'Biji Utuh', price: 0 },
      { name: 'Giling Kasar', price: 0 },
      { name: 'Giling Halus', price: 0 },
    ],
  },
]
