import type { PastOrderBlueprint } from '../../src/server/modules/stores/index.ts'

type Lines = PastOrderBlueprint['lines']

const HOUR = 60
const DAY = 24 * HOUR

const GUESTS = {
  sari: { name: 'Sari Puspita', phone: '+6281200000001' },
  dimas: { name: 'Dimas Prakoso', phone: '+6281200000002' },
  mei: { name: 'Meiliana Tan', phone: '+6281200000003' },
  togar: { name: 'Togar Simanjuntak', phone: '+6281200000004' },
  ayu: { name: 'Kadek Ayu', phone: '+6281200000005' },
  farhan: { name: 'Farhan Hakim', phone: '+6281200000006' },
  yosina: { name: 'Yosina Wenda', phone: '+6281200000007' },
}

const BASKETS = {
  commute: [
    {
      product: 'Kopi Susu Gula Aren',
      variant: 'Large',
      quantity: 2,
      addons: ['Kurang Manis'],
      note: 'Esnya dipisah, ya',
    },
    { product: 'Croissant Mentega' },
  ],
  justCoffee: [{ product: 'Kopi Susu Gula Aren', variant: 'Regular' }],
  breakfast: [
    { product: 'Café Latte', variant: 'Panas', addons: ['Susu Oat'] },
    { product: 'Roti Bakar Srikaya' },
  ],
  lunch: [
    { product: 'Nasi Goreng Kampung', addons: ['Sedang', 'Telur Ceplok'], note: 'Tanpa acar' },
    { product: 'Es Teh Melati' },
  ],
  office: [
    { product: 'Kopi Susu Seliter', quantity: 2 },
    { product: 'Donat Kampung', quantity: 6 },
    { product: 'Pastel Ayam', quantity: 4 },
  ],
  treat: [
    { product: 'Teh Susu Boba', variant: 'Large', addons: ['Krim Keju'] },
    { product: 'Kukis Cokelat Garam Laut', quantity: 2 },
  ],
  lateShift: [
    { product: 'Americano', variant: 'Dingin' },
    { product: 'Burger Rendang' },
    { product: 'Kentang Goreng' },
  ],
  beans: [
    { product: 'Biji Kopi Gayo', variant: '200 g', addons: ['Giling Kasar'] },
    { product: 'Sirop Aren Botolan' },
  ],
} satisfies Record<string, Lines>

function order(
  minutesAgo: number,
  outlet: string,
  guest: keyof typeof GUESTS,
  basket: keyof typeof BASKETS,
  state: PastOrderBlueprint['state'] = 'completed',
): PastOrderBlueprint {
  return { outlet, guest: GUESTS[guest], minutesAgo, lines: BASKETS[basket], state }
}

/** Newest first. The sample partner page tracks the first one. */
export const pastOrders: PastOrderBlueprint[] = [
  order(12, 'tebet', 'sari', 'commute', 'ready_to_pickup'),
  order(18, 'tebet', 'dimas', 'lunch', 'processed'),
  order(50, 'kemang', 'mei', 'breakfast'),
  order(95, 'kemang', 'togar', 'justCoffee'),
  order(2 * HOUR + 20, 'kemang', 'ayu', 'treat', 'cancelled'),
  order(3 * HOUR + 5, 'senopati', 'farhan', 'lateShift'),
  order(4 * HOUR + 40, 'kemang', 'yosina', 'office'),
  order(7 * HOUR + 15, 'kemang', 'dimas', 'lunch'),
  order(11 * HOUR + 30, 'tebet', 'mei', 'beans'),
  order(DAY + 25, 'kemang', 'sari', 'commute'),
  order(DAY + 3 * HOUR + 10, 'kemang', 'farhan', 'justCoffee'),
  order(DAY + 6 * HOUR + 45, 'senopati', 'ayu', 'breakfast'),
  order(2 * DAY + 35, 'kemang', 'togar', 'lunch'),
  order(2 * DAY + 4 * HOUR, 'tebet', 'yosina', 'treat', 'cancelled'),
  order(3 * DAY + 55, 'kemang', 'mei', 'breakfast'),
  order(3 * DAY + 9 * HOUR, 'kemang', 'dimas', 'lateShift'),
  order(4 * DAY + 70, 'tebet', 'sari', 'office'),
  order(5 * DAY + 15, 'kemang', 'ayu', 'beans'),
  order(6 * DAY + 2 * HOUR, 'kemang', 'farhan', 'commute'),
  order(7 * DAY + 40, 'senopati', 'togar', 'lunch'),
  order(8 * DAY + 5 * HOUR, 'kemang', 'yosina', 'justCoffee', 'cancelled'),
  order(9 * DAY + 20, 'kemang', 'sari', 'treat'),
  order(11 * DAY + 3 * HOUR, 'tebet', 'dimas', 'justCoffee'),
  order(12 * DAY + 50, 'kemang', 'mei', 'office'),
  order(14 * DAY + 6 * HOUR, 'kemang', 'togar', 'breakfast'),
]
