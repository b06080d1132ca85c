import type { ComboBlueprint } from '../../src/server/modules/stores/index.ts'
import { photos } from '../pictures/files.ts'

// Combos are listed before products, so `kemang` sells only two: its first product must fit on a phone's first screen.
export const combos: ComboBlueprint[] = [
  {
    name: 'Paket Sarapan',
    description: 'Segelas kopi dan roti yang baru keluar dari oven, untuk memulai hari.',
    photos: photos('paket-sarapan'),
    price: 39_000,
    marketPrice: 46_000,
    slots: [
      [
        { product: 'Kopi Susu Gula Aren', variant: 'Regular' },
        { product: 'Americano', variant: 'Panas' },
        { product: 'Kopi Susu Jahe' },
      ],
      [{ product: 'Croissant Mentega' }, { product: 'Croissant Cokelat' }, { product: 'Roti Bakar Srikaya' }],
    ],
  },
  {
    name: 'Paket Sore Berdua',
    description:
      'Dua minuman dan dua donat, untuk obrolan yang tidak buru-buru.\nPilih minuman masing-masing.',
    photos: photos('paket-berdua'),
    price: 55_000,
    marketPrice: 68_000,
    maxOrder: 5,
    slots: [
      [{ product: 'Kopi Susu Pandan' }, { product: 'Es Kopi Kelapa' }, { product: 'Es Kopi Alpukat' }],
      [
        { product: 'Matcha Latte', variant: 'Regular' },
        { product: 'Susu Stroberi' },
        { product: 'Kopi Susu Pandan' },
      ],
      [{ product: 'Donat Kampung', quantity: 2 }],
    ],
  },
  {
    name: 'Paket Makan Siang',
    description: 'Satu hidangan hangat dan minuman dingin, siap sebelum jam istirahat habis.',
    photos: photos('paket-siang'),
    price: 48_000,
    marketPrice: 54_000,
    onlyAt: ['tebet', 'sudirman', 'kuningan'],
    slots: [
      [{ product: 'Nasi Kari Ayam' }, { product: 'Spageti Sambal Tomat' }],
      [{ product: 'Es Teh Melati' }, { product: 'Es Teh Telang' }],
    ],
  },
  {
    name: 'Paket Rapat',
    description: 'Dua liter kopi susu dan delapan camilan, cukup untuk satu ruang rapat.',
    photos: photos('paket-rapat'),
    price: 215_000,
    marketPrice: 242_000,
    onlyAt: ['tebet', 'sudirman'],
    slots: [
      [{ product: 'Kopi Susu Seliter', quantity: 2 }],
      [
        { product: 'Pastel Ayam', quantity: 8 },
        { product: 'Donat Kampung', quantity: 8 },
      ],
    ],
  },
  {
    name: 'Paket Begadang',
    description: 'Burger, kentang, dan kopi hitam, untuk malam yang masih panjang.',
    photos: photos('paket-begadang'),
    price: 82_000,
    onlyAt: ['blok-m', 'senopati'],
    slots: [
      [{ product: 'Burger Rendang' }],
      [{ product: 'Kentang Goreng' }, { product: 'Bola Tempe Pedas Manis' }],
      [{ product: 'Americano', variant: 'Dingin' }, { product: 'Kopi Tubruk' }],
    ],
  },
]
