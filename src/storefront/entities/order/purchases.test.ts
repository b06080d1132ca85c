import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import type { Track } from '../../runtime/track.ts'
import type { Order } from './order.ts'
import type { Emit } from '../../runtime/events.ts'
import { memoryStore } from '../../runtime/platform.ts'
import { expectPurchase, reportPurchase } from './purchases.ts'
import { createStorage } from '../../runtime/storage.ts'

const orderOf = (changes: Partial<Order> = {}) =>
  ({
    id: 7,
    orderNo: 'KM7',
    phase: 'waiting',
    paid: false,
    method: 'OQ',
    currency: 'USD',
    totals: { total: 1250 },
    ...changes,
  }) as Order

const PAID = orderOf({ paid: true })

function browser() {
  const emit = vi.fn<Emit>()
  const track = vi.fn<Track>()
  const local = memoryStore()
  const openTab = (backend = local) => ({
    storeId: 'demo',
    emit,
    track,
    storage: createStorage(backend, String),
  })
  return { emit, track, openTab }
}

beforeEach(() => void vi.stubGlobal('navigator', {}))
afterEach(() => void vi.unstubAllGlobals())

test('a purchase is reported when it is paid, and by no later tab or reload', () => {
  const { emit, track, openTab } = browser()
  expectPurchase(openTab(), orderOf())
  reportPurchase(openTab(), orderOf())
  expect(emit).not.toHaveBeenCalled()

  reportPurchase(openTab(), PAID)
  expectPurchase(openTab(), PAID)
  reportPurchase(openTab(), PAID)
  expect(emit.mock.calls).toEqual([
    ['store-purchase', { id: 7, orderNo: 'KM7', currency: 'USD', total: 12.5 }],
  ])
  expect(track.mock.calls).toEqual([['purchase', PAID]])
})

test('neither money for a cancelled order nor an order bought elsewhere is a purchase', () => {
  const { emit, openTab } = browser()
  expectPurchase(openTab(), orderOf())
  reportPurchase(openTab(), orderOf({ paid: true, phase: 'cancelled' }))
  reportPurchase(openTab(), orderOf({ paid: true, id: 8 }))
  expect(emit).not.toHaveBeenCalled()
})

test('two tabs that have not yet seen each other’s storage report one purchase', () => {
  const held = new Set<string>()
  const request = async (name: string, _: object, task: (lock: object | null) => unknown) =>
    task(held.has(name) ? null : held.add(name))
  vi.stubGlobal('navigator', { locks: { request } })
  const { emit, openTab } = browser()
  for (const tab of [openTab(memoryStore()), openTab(memoryStore())]) {
    expectPurchase(tab, orderOf())
    reportPurchase(tab, PAID)
  }
  expect(emit).toHaveBeenCalledOnce()
})
