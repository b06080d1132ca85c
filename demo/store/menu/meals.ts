import { photos } from '../../pictures/files.ts'
import { plain, section } from './section.ts'

export const meals = section('Makanan', {
  'Makan Berat': [
    {
      name: 'Nasi Goreng Kampung',
      description: 'Nasi goreng terasi dengan teri, sayuran, dan acar. Dimasak di wajan panas saat dipesan.',
      photos: photos('nasi-goreng'),
      variants: plain(38_000, 400),
      specials: ['popular'],
      soldCount: 3_596,
      addonGroups: ['Level Pedas', 'Tambah Lauk'],
    },
    {
      name: 'Mi Kuah Jawa',
      description: 'Mi telur dalam kaldu ayam kampung, dengan kol, tomat, dan telur.',
      photos: photos('mi'),
      variants: plain(35_000, 500),
      soldCount: 1_488,
      addonGroups: ['Level Pedas', 'Tambah Lauk'],
    },
    {
      name: 'Nasi Kari Ayam',
      description: 'Paha ayam dan kentang dalam kari santan, dengan nasi hangat.',
      photos: photos('kari'),
      variants: plain(42_000, 450),
      soldCount: 923,
      addonGroups: ['Tambah Lauk'],
    },
    {
      name: 'Spageti Sambal Tomat',
      description: 'Spageti dengan daging cincang dan sambal tomat panggang.',
      photos: photos('spageti'),
      variants: plain(45_000, 380),
    },
    {
      name: 'Roti Lapis Telur Keju',
      description: 'Telur dadar, keju, selada, dan tomat dalam roti panggang.',
      photos: photos('roti-lapis'),
      variants: plain(32_000, 230),
      soldCount: 1_162,
    },
    {
      name: 'Burger Rendang',
      related: ['Kentang Goreng', 'Soda Nanas', 'Es Teh Lemon Madu'],
      description: 'Daging rendang yang dimasak enam jam, keju, dan acar timun.',
      photos: photos('burger'),
      variants: plain(48_000, 300, { marketPrice: 58_000 }),
      specials: ['sale', 'new_release'],
      soldCount: 312,
    },
    {
      name: 'Selada Saus Kacang',
      description: 'Sayuran segar, tahu, dan telur rebus, dengan saus kacang mede yang dikemas terpisah.',
      photos: photos('selada'),
      variants: plain(34_000, 320),
    },
  ],
  Camilan: [
    {
      name: 'Kentang Goreng',
      description: 'Digoreng dua kali supaya renyah sampai rumah.',
      photos: photos('kentang'),
      variants: plain(22_000, 160),
      soldCount: 2_847,
    },
    {
      name: 'Pastel Ayam',
      description: 'Berisi ayam, wortel, bihun, dan telur, dengan cabai rawit.',
      photos: photos('pastel'),
      variants: plain(9_000, 70),
      minOrder: 2,
      soldCount: 1_609,
    },
    {
      name: 'Udang Goreng Tepung',
      description: 'Lima ekor udang berbalut tepung roti, dengan mayones jeruk nipis.',
      photos: photos('udang'),
      variants: plain(36_000, 180),
    },
    {
      name: 'Bola Tempe Pedas Manis',
      description: 'Tempe berbumbu yang digoreng bulat, dengan kecap dan cabai.',
      photos: photos('tempe'),
      variants: plain(20_000, 170),
    },
    {
      name: 'Ubi Bakar Madu',
      description: 'Ubi yang dipanggang pelan sampai manisnya keluar.',
      photos: photos('ubi-bakar'),
      variants: plain(16_000, 250),
      soldCount: 233,
    },
  ],
})
