import { vi } from 'vitest'
import type { Line } from '../domain/catalog/line.ts'
import { createShop } from './element/create-shop.ts'
import { detachedPlatform, type Platform } from './runtime/platform.ts'
import { memoryAddress } from './runtime/routing/address-bar.ts'

export const json = (body: unknown, status = 200) =>
  new Response(JSON.stringify(body), { status, headers: { 'content-type': 'application/json' } })

export const refusal = (status: number, tag: string, more = {}) =>
  json({ error: { status_code: status, error_tagging: tag, message: tag, ...more } }, status)

export type Answer = (
  path: string,
  init: RequestInit & { headers: Record<string, string> },
) => Response | Promise<Response>

/** A shop whose network is a function. Shops given the same `platform` parts behave as tabs of one browser. */
export function testShop(answer: Answer = () => refusal(404, 'NOT_FOUND'), parts: Partial<Platform> = {}) {
  const fetch = vi.fn<Platform['fetch']>(async (url, init) =>
    answer(url.replace('https://shop.test/api/en/demo', ''), init as Parameters<Answer>[1]),
  )
  const platform = { ...detachedPlatform(fetch), ...parts }
  const shop = createShop({
    server: 'https://shop.test',
    storeId: 'demo',
    platform,
    address: memoryAddress(''),
    emit: () => true,
  })
  return { ...shop, platform, fetch }
}

export function lineOf(changes: Partial<Line> = {}, stock = 100): Line {
  const variantId = changes.variantId ?? 1
  return {
    kind: 'product',
    itemId: 1,
    name: 'Kopi',
    variantId,
    variantName: '',
    photo: null,
    addons: [],
    parts: [
      { productId: 1, variantId, name: 'Kopi', units: 1, tracked: true, stock, held: 0, soldOut: false },
    ],
    unitPrice: 20_000,
    marketPrice: 0,
    weightGrams: 0,
    quantity: 1,
    minOrder: 0,
    maxOrder: 0,
    taxable: true,
    serviceCharged: true,
    note: '',
    ...changes,
  }
}
