import { expect, test } from 'vitest'
import * as addonCalls from '../../../src/contract/console/addon-groups.ts'
import { createAddonGroup, readAddonGroup } from '../../../src/contract/console/addon-groups.ts'
import * as brandCalls from '../../../src/contract/console/brands.ts'
import { createBrand } from '../../../src/contract/console/brands.ts'
import * as comboCalls from '../../../src/contract/console/combos.ts'
import { browseCombos, createCombo, readCombo } from '../../../src/contract/console/combos.ts'
import * as groupCalls from '../../../src/contract/console/groups.ts'
import { createGroup } from '../../../src/contract/console/groups.ts'
import * as productCalls from '../../../src/contract/console/products.ts'
import { createProduct } from '../../../src/contract/console/products.ts'
import type { Endpoint } from '../../../src/contract/endpoint.ts'
import { formOf, groupNamed, ITEM, offer, openCatalog, product, variant } from '../support/catalog.ts'
import type { TestServer } from '../support/server.ts'

export function testAccess(server: TestServer): void {
  const endpoints = [productCalls, comboCalls, addonCalls, groupCalls, brandCalls]
    .flatMap((calls): object[] => Object.values(calls))
    .filter((each): each is Endpoint => 'method' in each)

  test('outlet staff can make none of these calls', async () => {
    const staff = await (await openCatalog(server)).shop.staff('kemang')
    const tags = new Set()
    for (const endpoint of endpoints) tags.add((await staff.refusal(endpoint, { params: { id: 1 } })).tag)
    expect([...tags]).toEqual(['OWNER_ONLY'])
  })

  test("another store's things can be neither reached nor referred to", async () => {
    const { owner, kemang } = await openCatalog(server)
    const other = await openCatalog(server)
    const theirs = await formOf(other.owner, 'Kopi Susu')
    const brand = (await other.owner.call(createBrand, { body: { name: 'Kiln' } })).data
    const [combo] = (await other.owner.call(browseCombos, { query: {} })).data
    const addonGroup = (
      await other.owner.call(readAddonGroup, { params: { id: theirs.addon_group_ids[0]! } })
    ).data
    const things: Record<string, { id: number }> = {
      products: theirs,
      combos: (await other.owner.call(readCombo, { params: { id: combo!.id } })).data,
      'addon-groups': addonGroup,
      groups: await groupNamed(other.owner, 'Tea'),
      brands: brand,
    }
    for (const endpoint of endpoints.filter(({ path }) => path.includes(':id'))) {
      const thing = things[endpoint.path.split('/')[1]!]!
      const body = endpoint.body && { ...thing, direction: 'up' }
      expect((await owner.refusal(endpoint, { params: { id: thing.id }, body })).tag).toBe('NOT_FOUND')
    }

    const sold = [offer(kemang, 1)]
    const variantId = theirs.variants[0]!.id
    const borrowings = [
      [createProduct, product('X', [variant([offer(other.kemang, 1)])])],
      [createProduct, product('X', [variant(sold, { id: variantId })])],
      [createProduct, product('X', [variant(sold)], { group_id: theirs.group_id })],
      [createProduct, product('X', [variant(sold)], { brand_id: brand.id })],
      [createProduct, product('X', [variant(sold)], { addon_group_ids: theirs.addon_group_ids })],
      [createProduct, product('X', [variant(sold)], { related_product_ids: [theirs.id] })],
      [createCombo, { ...ITEM, name: 'X', offers: sold, slots: [[{ variant_id: variantId, quantity: 1 }]] }],
      [createAddonGroup, { ...addonGroup, name: 'X', addons: [{ ...addonGroup.addons[0], offers: sold }] }],
      [createGroup, { name: 'X', parent_id: theirs.group_id }],
    ] as const
    for (const [endpoint, body] of borrowings)
      expect((await owner.refusal(endpoint, { body })).message).toContain('not in this shop')
  })
}
