import { photos } from '../../pictures/files.ts'
import { hotOrIced, plain, regularOrLarge, section } from './section.ts'

export const coffee = section('Kopi', {
  'Kopi Susu': [
    {
      name: 'Kopi Susu Gula Aren',
      related: ['Pai Apel Malang', 'Roti Bakar Srikaya', 'Kukis Cokelat Garam Laut', 'Pastel Ayam'],
      description:
        'Espresso rumah, susu segar, dan gula aren dari Lebak yang kami masak sendiri. Legit, lembut, dan kopinya tetap terasa.\n\nDisajikan dingin.\nRegular 350 ml, Large 500 ml.',
      photos: photos('gula-aren', 'gula-aren-syrup', 'gula-aren-beans'),
      variants: [
        {
          name: 'Regular',
          isDefault: true,
          price: 24_000,
          weightGrams: 350,
          stock: 480,
          at: { senopati: { price: 28_000 }, jayapura: { price: 30_000 } },
        },
        {
          name: 'Large',
          price: 30_000,
          weightGrams: 500,
          stock: 320,
          photos: photos('gula-aren-large'),
          at: { senopati: { price: 34_000 }, jayapura: { price: 36_000 } },
        },
      ],
      specials: ['popular'],
      soldCount: 12_480,
      addonGroups: ['Takaran Gula', 'Topping'],
    },
    {
      name: 'Kopi Susu Pandan',
      description:
        'Sirop daun pandan buatan dapur kami, susu dingin, dan satu shot espresso. Wanginya seperti kue sore di rumah nenek.',
      photos: photos('pandan'),
      variants: plain(22_000, 350, { marketPrice: 28_000 }),
      specials: ['sale'],
      soldCount: 3_215,
    },
    {
      name: 'Es Kopi Kelapa',
      description: 'Espresso di atas air kelapa muda dan santan tipis. Gurih, segar, dan tanpa susu sapi.',
      photos: photos('kelapa'),
      variants: plain(27_000, 350, { at: { tebet: { price: 25_000 }, bali: { price: 32_000 } } }),
      specials: ['new_release'],
      soldCount: 184,
    },
    {
      name: 'Es Kopi Alpukat',
      description:
        'Alpukat mentega diblender kental, disiram espresso dan cokelat leleh. Hanya dibuat dari buah yang matang hari ini.',
      photos: photos('alpukat'),
      variants: plain(32_000, 400, { stock: 3 }),
      soldCount: 962,
    },
    {
      name: 'Kopi Susu Karamel Asin',
      description: 'Karamel mentega dengan sejumput garam laut Kusamba, ditutup krim lembut.',
      photos: photos('karamel'),
      variants: regularOrLarge(29_000),
      specials: ['featured'],
      soldCount: 2_140,
      addonGroups: ['Takaran Gula', 'Topping'],
    },
    {
      name: 'Kopi Susu Pisang',
      description: 'Susu pisang raja yang manis alami, dengan espresso yang dituang terakhir.',
      photos: photos('pisang'),
      variants: plain(26_000, 350, { stock: 0 }),
      soldCount: 740,
    },
    {
      name: 'Kopi Susu Jahe',
      related: ['Ubi Bakar Madu', 'Wafel Pisang'],
      description: 'Jahe merah bakar, susu panas, dan robusta Temanggung. Teman yang pas saat hujan.',
      photos: photos('kopi-jahe'),
      variants: plain(23_000, 250),
      soldCount: 518,
    },
    {
      name: 'Kopi Susu Seliter',
      description:
        'Racikan andalan kami dalam botol satu liter, cukup untuk empat gelas.\nSimpan di kulkas dan habiskan dalam tiga hari.',
      photos: photos('seliter'),
      variants: plain(85_000, 1_100, { marketPrice: 96_000, stock: 40 }),
      maxOrder: 2,
      soldCount: 1_377,
    },
  ],
  Espresso: [
    {
      name: 'Espresso Doppio',
      description: 'Dua shot campuran Gayo dan Temanggung. Pekat, dengan rasa cokelat hitam dan gula merah.',
      photos: photos('espresso'),
      variants: plain(18_000, 60),
      soldCount: 430,
    },
    {
      name: 'Americano',
      description: 'Dua shot espresso dan air, tanpa gula. Bersih dan ringan untuk menemani kerja.',
      photos: photos('americano'),
      variants: hotOrIced(21_000),
      soldCount: 4_806,
    },
    {
      name: 'Café Latte',
      description: 'Espresso dengan banyak susu dan busa tipis yang halus.',
      photos: photos('latte'),
      variants: hotOrIced(28_000),
      specials: ['popular'],
      soldCount: 5_092,
      addonGroups: ['Ganti Susu'],
    },
    {
      name: 'Cappuccino',
      related: ['Bagel Krim Keju', 'Pai Apel Malang'],
      description: 'Busa susu tebal di atas espresso, dengan taburan bubuk cokelat.',
      photos: photos('cappuccino'),
      variants: hotOrIced(28_000),
      soldCount: 2_655,
      addonGroups: ['Ganti Susu'],
    },
    {
      name: 'Moka Cokelat Bali',
      description: 'Cokelat Jembrana 70% yang dilelehkan bersama espresso dan susu.',
      photos: photos('moka'),
      variants: [
        { name: 'Regular', isDefault: true, price: 32_000, weightGrams: 350 },
        { name: 'Large', price: 38_000, weightGrams: 500, soldOut: true },
      ],
      soldCount: 1_120,
    },
    {
      name: 'Affogato',
      description: 'Satu sendok besar es krim vanila, disiram espresso panas. Keduanya kami kemas terpisah.',
      photos: photos('affogato'),
      variants: plain(30_000, 180),
    },
  ],
  'Seduh Manual': [
    {
      name: 'Kopi Tubruk',
      description:
        'Robusta giling halus yang diseduh langsung di cangkir. Tunggu ampasnya turun, lalu seruput.',
      photos: photos('tubruk'),
      variants: plain(15_000, 250),
      soldCount: 1_903,
    },
    {
      name: 'V60 Nusantara',
      description:
        'Diseduh satu per satu dari biji pilihanmu.\n\nGayo: rempah dan cokelat.\nKintamani: jeruk dan madu.\nToraja: karamel dan herbal.',
      photos: photos('v60'),
      variants: [
        { name: 'Gayo', price: 30_000, weightGrams: 250 },
        { name: 'Kintamani', price: 32_000, weightGrams: 250 },
        { name: 'Toraja', price: 34_000, weightGrams: 250 },
        { name: 'Wamena', price: 38_000, weightGrams: 250, onlyAt: ['jayapura'] },
      ],
      specials: ['featured'],
      soldCount: 688,
    },
    {
      name: 'Cold Brew Jeruk',
      description: 'Direndam dingin 18 jam, lalu dipadukan dengan perasan jeruk keprok.',
      photos: photos('cold-brew'),
      variants: plain(33_000, 280, { stock: 24 }),
      specials: ['new_release'],
    },
    {
      name: 'Seduhan Tamu Pekan Ini',
      description:
        'Biji dari penyangrai sahabat, berganti setiap Senin. Tanyakan ceritanya pada barista kami.',
      variants: plain(36_000, 250),
    },
  ],
})
