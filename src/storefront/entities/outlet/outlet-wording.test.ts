import { expect, test } from 'vitest'
import type { Outlet } from './outlet-api.ts'
import { describeNextChange } from './outlet-wording.ts'
import { testShop } from '../../shop.fixtures.ts'

const at = (date: string, time: string) => ({ date, time })

test.each<[Partial<Outlet>, string, string]>([
  [{ status: 'open', closesAt: at('2026-01-02', '22:00') }, 'Closes at 22:00 WITA', 'Tutup pukul 22:00 WITA'],
  [
    { status: 'closing', closesAt: at('2026-01-03', '02:00') },
    'Closes at 02:00 WITA',
    'Tutup pukul 02:00 WITA',
  ],
  [{ status: 'open' }, '24 hours', '24 jam'],
  [{ status: 'opening', opensAt: at('2026-01-02', '07:00') }, 'Opens at 07:00 WITA', 'Buka pukul 07:00 WITA'],
  [
    { status: 'close', opensAt: at('2026-01-02', '16:00') },
    'Opens today at 16:00 WITA',
    'Buka hari ini pukul 16:00 WITA',
  ],
  [
    { status: 'close', opensAt: at('2026-01-03', '07:00') },
    'Opens tomorrow at 07:00 WITA',
    'Buka besok pukul 07:00 WITA',
  ],
  [
    { status: 'off', opensAt: at('2026-01-05', '07:00') },
    'Opens Monday, 5 Jan at 07:00 WITA',
    'Buka Senin, 5 Jan pukul 07:00 WITA',
  ],
  [{ status: 'off' }, 'Closed until further notice', 'Tutup sementara'],
])('%j reads "%s"', async (state, ...expected) => {
  const outlet = { today: '2026-01-02', zoneLabel: 'WITA', opensAt: null, closesAt: null, ...state } as Outlet
  const { language } = testShop()
  await Promise.all([language.load('en'), language.load('id')])
  expect(
    (['en', 'id'] as const).map((locale) => describeNextChange(outlet, language.translator(locale))),
  ).toEqual(expected)
})
