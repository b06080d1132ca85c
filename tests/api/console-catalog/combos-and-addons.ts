import { expect, test } from 'vitest'
import { listCombos } from '../../../src/contract/shop/catalog.ts'
import {
  browseAddonGroups,
  deleteAddonGroup,
  readAddonGroup,
  updateAddonGroup,
} from '../../../src/contract/console/addon-groups.ts'
import {
  createCombo,
  deleteCombo,
  findVariants,
  moveCombo,
  readCombo,
  updateCombo,
} from '../../../src/contract/console/combos.ts'
import { formOf, ITEM, offer, openCatalog, save } from '../support/catalog.ts'
import type { TestServer } from '../support/server.ts'
import { named, names } from '../support/shop.ts'

const query = { url_id: 'kemang' }

export function testCombosAndAddons(server: TestServer): void {
  test('a combo is made, ordered, changed, moved and deleted', async () => {
    const { shop, owner, kemang } = await openCatalog(server)
    const part = async (name: string, quantity = 1) => ({
      ...named((await owner.call(findVariants, { query: {} })).data, name),
      quantity,
    })
    const slots = [[await part('Americano'), await part('Kopi Susu (Regular)')], [await part('Croissant', 2)]]
    const { data } = await owner.call(createCombo, {
      body: { ...ITEM, name: 'Duo', offers: [offer(kemang, 40_000)], slots },
    })
    const params = { id: data.id }
    await (await shop.guest()).order([await shop.comboLine('Duo', ['Americano', 'Croissant'])])
    expect(await shop.stockOf('Croissant')).toEqual({ stock: 5, held: 2 })

    await save(owner, { ...(await formOf(owner, 'Americano')), name: 'Long Black' })
    const body = { ...data, offers: [offer(kemang, 42_000)] }
    await owner.call(updateCombo, { params, body })
    expect((await owner.refusal(updateCombo, { params, body })).tag).toBe('EDIT_CONFLICT')
    await owner.call(moveCombo, { params, body: { direction: 'first' } })
    expect((await shop.call(listCombos, { query })).data).toMatchObject([
      { name: 'Duo', sell_price: 42_000 },
      { name: 'Breakfast' },
    ])
    expect((await owner.call(readCombo, { params })).data.slots[0]?.[0]?.name).toBe('Long Black')

    await owner.call(deleteCombo, { params })
    expect(names(await shop.call(listCombos, { query }))).toEqual(['Breakfast'])
  })

  test('an add-on group keeps the ids of its add-ons, limits them to outlets, and must be possible to satisfy', async () => {
    const { shop, owner, kemang, dago } = await openCatalog(server)
    const params = { id: named((await owner.call(browseAddonGroups, {})).data, 'Toppings').id }
    const form = (await owner.call(readAddonGroup, { params })).data
    const addons = [
      { name: 'Boba', offers: [offer(dago, 5000)] },
      { ...form.addons[0]!, offers: [offer(kemang, 4000)] },
    ]
    for (const [changes, cause] of [
      [{ min_choices: 3 }, 'at least 3'],
      [{ min_choices: 2, max_choices: 1 }, 'below'],
      [{ name: 'sugar' }, 'already named'],
    ] as const) {
      expect(
        (await owner.refusal(updateAddonGroup, { params, body: { ...form, ...changes } })).message,
      ).toContain(cause)
    }
    await owner.call(updateAddonGroup, { params, body: { ...form, max_choices: 1, addons } })

    expect((await owner.refusal(updateAddonGroup, { params, body: form })).tag).toBe('EDIT_CONFLICT')
    expect(await shop.product('Kopi Susu')).toMatchObject({
      addon_groups: [{ max_choices: 1 }],
      addons: [{ id: form.addons[0]!.id, price: 4000 }],
    })
    expect((await shop.product('Kopi Susu', 'dago')).addons).toMatchObject([{ name: 'Boba' }])
    expect((await owner.call(browseAddonGroups, {})).data[1]).toMatchObject({
      addon_names: ['Boba', 'Jelly'],
      product_count: 1,
    })
    await owner.call(deleteAddonGroup, { params })
    expect((await shop.product('Kopi Susu')).addons).toEqual([])
  })
}
