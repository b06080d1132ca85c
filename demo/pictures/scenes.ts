import { BRAND } from './brand.ts'
import type { Figure } from './figure.ts'
import { COFFEE_BEANS, PALM_SUGAR } from './garnishes.ts'
import type { Scene } from './stage.ts'
import { bottle, cup, glass, pouch } from './vessels.ts'

const { clay: CLAY, leaf: LEAF } = BRAND
const NAVY = '#33587a'
const OCHRE = '#dd9a2b'
const BERRY = '#d2506a'
const ESPRESSO = '#4a2612'
const CREMA = '#c07d3e'
const MILK = '#f8e9d0'

const GULA_AREN = glass(['#6b3716', '#c48a52', MILK, '#7d3f14'], LEAF)
const PANDAN = glass(['#7a4522', '#dcb98a', '#dfeab8', '#6fae45'], CLAY)
const MATCHA = glass(['#4f8a2f', '#8fbb55', '#f4f1d8', '#fbf4e2'], OCHRE)
const JASMINE_TEA = glass(['#d98a2b', '#b4541a'], LEAF)
const AMERICANO = glass(['#7a4019', ESPRESSO, '#2c150a'], OCHRE)
const SYRUP = bottle('#6d3410', LEAF)
const LITRE = bottle('#c9935c', CLAY)

function scene(tint: Scene['tint'], subject: Figure | Figure[], ...garnishes: Figure[]): Scene {
  return { tint, subjects: [subject].flat(), garnishes }
}

/** In menu order, so that neighbouring tiles can be given different tints. */
export const SCENES = {
  'paket-sarapan': scene('butter', [GULA_AREN, 'croissant']),
  'paket-berdua': scene('rose', [PANDAN, MATCHA, 'doughnut']),
  'paket-siang': scene('mint', [JASMINE_TEA, 'curry-rice']),
  'paket-rapat': scene('sky', [LITRE, LITRE, 'doughnut']),
  'paket-begadang': scene('lilac', [AMERICANO, 'french-fries', 'hamburger']),

  'gula-aren': scene('peach', GULA_AREN, PALM_SUGAR, COFFEE_BEANS),
  'gula-aren-syrup': scene('sage', [GULA_AREN, SYRUP]),
  'gula-aren-beans': scene('butter', [pouch(CLAY), GULA_AREN]),
  'gula-aren-large': scene(
    'sand',
    glass(['#5a2c10', '#b87a42', MILK, '#6d3410'], CLAY),
    COFFEE_BEANS,
    PALM_SUGAR,
  ),
  pandan: scene('sage', PANDAN, 'herb', COFFEE_BEANS),
  kelapa: scene('sky', glass([ESPRESSO, '#b98a5e', '#f6efe2', '#fffdf7'], OCHRE), 'coconut'),
  alpukat: scene('butter', glass([ESPRESSO, '#b5c65a', '#9dbb45', '#86a838'], CLAY), 'avocado', COFFEE_BEANS),
  karamel: scene(
    'rose',
    glass(['#d9a05b', '#b06a2a', '#e8c08a', '#a85a1a'], NAVY, 'cream'),
    'honey-pot',
    'salt',
  ),
  pisang: scene('mint', glass(['#7a4522', '#e6c583', '#fbe79b', '#f7d85e'], CLAY), 'banana'),
  'kopi-jahe': scene('sand', cup(LEAF, '#b9804a'), 'ginger-root'),
  seliter: scene('lilac', LITRE, COFFEE_BEANS, 'ice'),
  espresso: scene('peach', cup('#3b3230', '#8a4a1c'), COFFEE_BEANS),
  americano: scene('sky', AMERICANO, 'ice', COFFEE_BEANS),
  latte: scene('sage', cup(CLAY, CREMA, 'heart'), COFFEE_BEANS),
  cappuccino: scene('butter', cup(NAVY, '#a9652e', 'heart'), 'cookie'),
  moka: scene('mint', glass(['#8a5230', '#5a2f1a', '#b5825a', '#3d1d0e'], BERRY, 'cream'), 'chocolate-bar'),
  affogato: scene('rose', 'ice-cream', cup(CLAY, ESPRESSO), COFFEE_BEANS),
  tubruk: scene('sand', 'hot-beverage', COFFEE_BEANS),
  v60: scene('lilac', [pouch(LEAF), cup(OCHRE, '#6b3716')]),
  'cold-brew': scene('peach', bottle(ESPRESSO, OCHRE), 'tangerine', COFFEE_BEANS),

  'teh-melati': scene('mint', JASMINE_TEA, 'herb'),
  'teh-lemon': scene('sky', glass(['#c8681c', '#e9a52f', '#f6cf4f'], CLAY), 'lemon', 'honey-pot'),
  boba: scene('lilac', glass(['#e2bd92', '#d3a571', '#9a5c2a'], BERRY, 'pearls'), PALM_SUGAR),
  poci: scene('sage', 'teapot', 'teacup-without-handle'),
  telang: scene('butter', glass(['#3550b8', '#7a56c4', '#e2b8e0'], OCHRE), 'lime'),
  matcha: scene('peach', MATCHA, 'teacup-without-handle', 'herb'),
  cokelat: scene('sky', cup(BERRY, '#5a2f1a', 'heart'), 'chocolate-bar'),
  stroberi: scene('mint', glass(['#fdeee6', '#f8bcc0', '#d92f45'], BERRY), 'strawberry'),
  ubi: scene('sand', glass(['#f6ecec', '#c4a2dc', '#7444a3'], LEAF), 'roasted-sweet-potato'),
  mangga: scene('sage', glass(['#fdc62f', '#f7941d'], LEAF), 'mango'),
  semangka: scene('sky', glass(['#fb7f78', '#e8384a'], LEAF), 'watermelon', 'herb'),
  nanas: scene('rose', glass(['#fdf3b8', '#fbd53c', '#f3b416'], LEAF, 'fizz'), 'pineapple'),
  kunyit: scene('mint', bottle('#ee9d12', LEAF), 'ginger-root', PALM_SUGAR),
  durian: scene('sage', glass([ESPRESSO, '#efd27a', '#f7e7a0'], CLAY, 'cream'), COFFEE_BEANS),

  croissant: scene('sky', 'croissant', 'butter'),
  'croissant-cokelat': scene('rose', 'croissant', 'chocolate-bar'),
  'roti-bakar': scene('sage', 'bread', 'coconut', 'butter'),
  bagel: scene('lilac', 'bagel', 'cheese-wedge'),
  donat: scene('butter', 'doughnut'),
  baguette: scene('mint', 'baguette-bread', 'garlic'),
  kukis: scene('sky', 'cookie', 'glass-of-milk'),
  bolu: scene('sage', 'shortcake', 'strawberry'),
  puding: scene('rose', 'custard', 'cherries'),
  pai: scene('mint', 'pie', 'green-apple'),
  panekuk: scene('lilac', 'pancakes', 'honey-pot', 'blueberries'),
  wafel: scene('sky', 'waffle', 'banana'),
  'ulang-tahun': scene('mint', 'birthday-cake', 'wrapped-gift'),

  'nasi-goreng': scene('butter', 'shallow-pan-of-food', 'hot-pepper', 'cucumber'),
  mi: scene('mint', 'steaming-bowl', 'leafy-green'),
  kari: scene('sky', 'curry-rice', 'poultry-leg'),
  spageti: scene('sage', 'spaghetti', 'tomato', 'hot-pepper'),
  'roti-lapis': scene('lilac', 'sandwich', 'cheese-wedge', 'egg'),
  burger: scene('peach', 'hamburger', 'hot-pepper'),
  selada: scene('sand', 'green-salad', 'peanuts'),
  kentang: scene('sky', 'french-fries', 'potato'),
  pastel: scene('lilac', 'dumpling', 'hot-pepper'),
  udang: scene('mint', 'fried-shrimp', 'lime'),
  tempe: scene('rose', 'falafel', 'hot-pepper'),
  'ubi-bakar': scene('butter', 'roasted-sweet-potato', 'honey-pot'),

  'biji-gayo': scene('sand', pouch(LEAF), COFFEE_BEANS, 'chocolate-bar'),
  'biji-kintamani': scene('mint', pouch(CLAY), 'tangerine', COFFEE_BEANS),
  'biji-toraja': scene('peach', pouch(NAVY), COFFEE_BEANS, 'herb'),
  sirop: scene('butter', SYRUP, PALM_SUGAR),
  cangkir: scene('rose', cup(LEAF)),
  'cangkir-bata': scene('sage', cup(CLAY)),
  bingkisan: scene('lilac', [pouch(LEAF), 'basket', 'wrapped-gift']),
  'bar-kopi': scene('sky', [GULA_AREN, MATCHA, cup(CLAY, CREMA, 'heart')]),
} satisfies Record<string, Scene>
