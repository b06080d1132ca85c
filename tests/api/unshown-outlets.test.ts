import { expect, test } from 'vitest'
import { createAddonGroup } from '../../src/contract/console/addon-groups.ts'
import { createCombo, updateCombo } from '../../src/contract/console/combos.ts'
import { createProduct } from '../../src/contract/console/products.ts'
import { formOf, ITEM, offer, openCatalog, product, save, variant } from './support/catalog.ts'
import { useServer } from './support/server.ts'

// In each, the form was opened when Kemang was the only outlet.
const server = useServer()

const pricesOf = ({ offers }: { offers: { price: number }[] }) => offers.map(({ price }) => price)

test('a new product, combo or add-on at one price is also sold at an outlet that was added meanwhile', async () => {
  const { shop, owner, kemang } = await openCatalog(server)
  const [offers, shown] = [[offer(kemang, 9000)], { shown_outlet_ids: [kemang] }]

  const { data: tea } = await owner.call(createProduct, { body: product('Teh', [variant(offers)], shown) })
  expect(await shop.product('Teh', 'dago')).toMatchObject({ sell_price: 9000 })

  const slots = [[{ variant_id: tea.variants[0]!.id, quantity: 2 }]]
  const { data: combo } = await owner.call(createCombo, {
    body: { ...ITEM, ...shown, name: 'Dua', offers, slots },
  })
  expect(pricesOf(combo)).toEqual([9000, 9000])
  const dearer = { ...combo, ...shown, offers: [offer(kemang, 9500)] }
  expect(pricesOf((await owner.call(updateCombo, { params: combo, body: dearer })).data)).toEqual([
    9500, 9000,
  ])

  const body = { ...shown, name: 'Es', min_choices: 0, max_choices: 0, addons: [{ name: 'Batu', offers }] }
  expect((await owner.call(createAddonGroup, { body })).data.addons.map(pricesOf)).toEqual([[9000, 9000]])
})

test('where the form’s terms do not say what a further outlet gets, the owner is asked', async () => {
  const { owner, kemang } = await openCatalog(server)
  const counted = variant([{ ...offer(kemang, 9000), tracked: true, first_count: 5 }])
  const body = product('Teh', [counted], { shown_outlet_ids: [kemang] })
  expect(await owner.refusal(createProduct, { body })).toMatchObject({
    tag: 'EDIT_CONFLICT',
    message: expect.stringContaining('An outlet was added'),
  })
})

test('a save leaves the price and the stock at an outlet that its form did not show', async () => {
  const { shop, owner, kemang, dago } = await openCatalog(server)
  const form = await formOf(owner, 'Croissant')
  const variants = [{ ...form.variants[0]!, offers: [offer(kemang, 20_000), offer(dago, 20_000)] }]
  await save(owner, { ...form, variants, shown_outlet_ids: [kemang] })
  expect(await shop.product('Croissant')).toMatchObject({ sell_price: 20_000 })
  expect(await shop.product('Croissant', 'dago')).toMatchObject({ sell_price: 18_500, stock_qty: 5 })
})
