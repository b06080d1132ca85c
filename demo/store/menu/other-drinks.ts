import { photos } from '../../pictures/files.ts'
import { plain, regularOrLarge, section } from './section.ts'

export const otherDrinks = section('Minuman Lain', {
  Teh: [
    {
      name: 'Es Teh Melati',
      description: 'Teh melati Slawi yang diseduh pekat, dengan gula batu.',
      photos: photos('teh-melati'),
      variants: plain(12_000, 350),
      soldCount: 6_731,
    },
    {
      name: 'Es Teh Lemon Madu',
      description: 'Teh hitam, perasan lemon, dan madu hutan Sumbawa.',
      photos: photos('teh-lemon'),
      variants: regularOrLarge(20_000),
      soldCount: 1_544,
      addonGroups: ['Takaran Gula'],
    },
    {
      name: 'Teh Susu Boba',
      description: 'Teh susu pekat dengan boba kenyal yang direndam gula merah.',
      photos: photos('boba'),
      variants: regularOrLarge(25_000),
      specials: ['popular'],
      soldCount: 3_870,
      addonGroups: ['Takaran Gula', 'Topping'],
    },
    {
      name: 'Teh Poci Serai',
      description: 'Satu poci teh dengan serai dan gula batu, cukup untuk berdua.',
      photos: photos('poci'),
      variants: plain(22_000, 500),
    },
    {
      name: 'Es Teh Telang',
      description: 'Bunga telang dan jeruk nipis. Aduk, dan warnanya berubah dari biru ke ungu.',
      photos: photos('telang'),
      variants: plain(19_000, 350),
      specials: ['new_release'],
      soldCount: 96,
    },
  ],
  'Susu & Cokelat': [
    {
      name: 'Matcha Latte',
      description: 'Matcha yang dikocok hingga berbusa, di atas susu segar dingin.',
      photos: photos('matcha'),
      variants: regularOrLarge(30_000),
      soldCount: 2_908,
      addonGroups: ['Takaran Gula', 'Ganti Susu'],
    },
    {
      name: 'Cokelat Panas',
      description: 'Cokelat batangan yang dilelehkan dalam susu. Kental dan tidak terlalu manis.',
      photos: photos('cokelat'),
      variants: plain(27_000, 250),
      soldCount: 1_266,
    },
    {
      name: 'Susu Stroberi',
      description: 'Selai stroberi Ciwidey buatan sendiri dengan susu dingin.',
      photos: photos('stroberi'),
      variants: plain(24_000, 350, { marketPrice: 28_000 }),
      specials: ['sale'],
      soldCount: 842,
    },
    {
      name: 'Es Susu Ubi Ungu',
      description: 'Ubi ungu kukus yang dihaluskan bersama susu dan sedikit vanila.',
      photos: photos('ubi'),
      variants: plain(26_000, 350),
    },
  ],
  'Jus & Segar': [
    {
      name: 'Jus Mangga Harum Manis',
      description: 'Mangga Indramayu matang pohon, diblender tanpa air.',
      photos: photos('mangga'),
      variants: plain(25_000, 400),
      soldCount: 1_031,
      addonGroups: ['Takaran Gula'],
    },
    {
      name: 'Es Semangka Mint',
      description: 'Semangka merah, daun mint, dan perasan jeruk nipis.',
      photos: photos('semangka'),
      variants: plain(21_000, 400),
    },
    {
      name: 'Soda Nanas',
      description: 'Nanas madu Subang dengan soda dingin. Asam manis dan bergelembung.',
      photos: photos('nanas'),
      variants: plain(23_000, 350),
      soldCount: 377,
    },
    {
      name: 'Kunyit Asam',
      description: 'Jamu kunyit dan asam jawa, direbus setiap subuh. Paling enak diminum dingin.',
      photos: photos('kunyit'),
      variants: plain(18_000, 280, { stock: 8 }),
    },
    {
      name: 'Es Kopi Durian',
      description: 'Durian Medan dan espresso. Kembali saat musim durian tiba.',
      photos: photos('durian'),
      variants: plain(38_000, 400),
      published: false,
    },
  ],
})
