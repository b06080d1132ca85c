import { expect, test } from 'vitest'
import { browseBrands, createBrand, deleteBrand, updateBrand } from '../../../src/contract/console/brands.ts'
import { createGroup, deleteGroup, moveGroup, updateGroup } from '../../../src/contract/console/groups.ts'
import { listGroups } from '../../../src/contract/shop/catalog-lookups.ts'
import { formOf, groupNamed, menuOf, openCatalog, save } from '../support/catalog.ts'
import type { TestServer } from '../support/server.ts'
import { names } from '../support/shop.ts'

const query = { url_id: 'kemang' }

export function testGroupsAndBrands(server: TestServer): void {
  test('groups nest and move without cycles, and a deleted one leaves its contents to its parent', async () => {
    const { shop, owner } = await openCatalog(server)
    const [drinks, coffee, bakery] = [
      await groupNamed(owner, 'Drinks'),
      await groupNamed(owner, 'Coffee'),
      await groupNamed(owner, 'Bakery'),
    ]
    const cold = (await owner.call(createGroup, { body: { name: 'Cold', parent_id: coffee.id } })).data
    for (const { id } of [drinks, cold]) {
      expect(
        (await owner.refusal(updateGroup, { params: { id: drinks.id }, body: { ...drinks, parent_id: id } }))
          .message,
      ).toContain('inside itself')
    }
    expect((await owner.refusal(createGroup, { body: { name: 'tea', parent_id: drinks.id } })).tag).toBe(
      'NAME_TAKEN',
    )

    await owner.call(moveGroup, { params: { id: bakery.id }, body: { direction: 'up' } })
    expect(names(await shop.call(listGroups, { query }))).toEqual(['Bakery', 'Drinks', 'Coffee', 'Tea'])
    expect((await menuOf(shop))[0]).toBe('Croissant')
    await owner.call(updateGroup, { params: { id: bakery.id }, body: { ...bakery, parent_id: drinks.id } })
    expect((await menuOf(shop))[0]).toBe('Kopi Susu')
    expect((await owner.refusal(updateGroup, { params: { id: bakery.id }, body: bakery })).tag).toBe(
      'EDIT_CONFLICT',
    )

    await owner.call(deleteGroup, { params: { id: coffee.id } })
    expect((await shop.product('Americano')).klasifikasi).toBe('Drinks')
    expect((await groupNamed(owner, 'Cold')).parent_id).toBe(drinks.id)
  })

  test('a brand is named once, and its products outlive it', async () => {
    const { owner } = await openCatalog(server)
    const brand = (await owner.call(createBrand, { body: { name: 'Kiln' } })).data
    const params = { id: brand.id }
    await save(owner, { ...(await formOf(owner, 'Dago Mug')), brand_id: brand.id })
    expect((await owner.refusal(createBrand, { body: { name: 'KILN' } })).tag).toBe('NAME_TAKEN')
    await owner.call(updateBrand, { params, body: { ...brand, name: 'Kiln Works' } })
    expect((await owner.refusal(updateBrand, { params, body: brand })).tag).toBe('EDIT_CONFLICT')
    expect((await owner.call(browseBrands, {})).data).toMatchObject([
      { name: 'Kiln Works', product_count: 1 },
    ])
    await owner.call(deleteBrand, { params })
    expect((await formOf(owner, 'Dago Mug')).brand_id).toBeNull()
  })
}
