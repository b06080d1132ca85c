import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  aChoice,
  aCombo,
  anAddonGroup,
  aProduct,
  aSelection,
  aVariant,
  lineOf,
  SEEDED,
} from './catalog.fixtures.ts'
import { lineKey, resolveLine } from './line.ts'

const coffee = aProduct({
  photos: ['cup'],
  variants: [
    aVariant({ id: 1, name: 'Regular', price: 24_000 }),
    aVariant({ id: 2, name: 'Large', price: 30_000, marketPrice: 34_000, photos: ['big-cup'] }),
  ],
  addonGroups: [anAddonGroup({ maxChoices: 2 })],
})

const breakfast = aCombo({
  slots: [
    [
      aChoice({ variantId: 1 }),
      aChoice({ variantId: 2, name: 'Americano' }),
      aChoice({ variantId: 3, name: 'Kopi Durian', published: false }),
    ],
    [aChoice({ variantId: 4, name: 'Donat', quantity: 2, weightGrams: 60 })],
  ],
})

describe('choosing a product', () => {
  test('a plain product needs no choices', () => {
    expect(lineOf(aProduct(), { quantity: 2 })).toMatchObject({
      variantId: 1,
      variantName: '',
      unitPrice: 20_000,
      quantity: 2,
      photo: null,
    })
  })

  test('a product with variants asks for one first', () => {
    expect(resolveLine(coffee, aSelection())).toEqual({ reason: 'select_variant_first' })
  })

  test('a variant that has left the menu is not swapped for another', () => {
    expect(resolveLine(coffee, aSelection({ variantId: 99 }))).toEqual({ reason: 'not_available' })
    expect(resolveLine(aProduct(), aSelection({ variantId: 99 }))).toEqual({ reason: 'not_available' })
  })

  test('the line shows the photo of the variant when it has one', () => {
    expect(lineOf(coffee, { variantId: 1 }).photo).toBe('cup')
    expect(lineOf(coffee, { variantId: 2 }).photo).toBe('big-cup')
  })
})

describe('add-ons', () => {
  test('raise the price and the struck-through price alike', () => {
    expect(lineOf(coffee, { variantId: 2, addonIds: [1, 2] })).toMatchObject({
      unitPrice: 39_000,
      marketPrice: 43_000,
    })
  })

  test('do not invent a struck-through price', () => {
    expect(lineOf(coffee, { variantId: 1, addonIds: [1] }).marketPrice).toBe(0)
  })

  test('are charged once when named twice', () => {
    expect(lineOf(coffee, { variantId: 1, addonIds: [1, 1] }).unitPrice).toBe(29_000)
  })

  test('that only another outlet sells are refused', () => {
    expect(resolveLine(coffee, aSelection({ variantId: 1, addonIds: [1, 99] }))).toEqual({
      reason: 'addon_not_available',
    })
  })

  test('stop at the maximum of their group, if it has one', () => {
    expect(resolveLine(coffee, aSelection({ variantId: 1, addonIds: [1, 2, 3] }))).toEqual({
      reason: 'addon_max',
      name: 'Topping',
      limit: 2,
    })
    expect(lineOf(aProduct({ addonGroups: [anAddonGroup()] }), { addonIds: [1, 2, 3] }).addons).toHaveLength(
      3,
    )
  })

  test('from another group do not answer a required one', () => {
    const heat = anAddonGroup({
      id: 2,
      name: 'Level Pedas',
      minChoices: 1,
      addons: [{ id: 9, name: 'Sedang', price: 0 }],
    })
    const friedRice = aProduct({ addonGroups: [anAddonGroup(), heat] })
    expect(resolveLine(friedRice, aSelection({ addonIds: [1] }))).toEqual({
      reason: 'addon_min',
      name: 'Level Pedas',
      limit: 1,
    })
    expect(lineOf(friedRice, { addonIds: [9] }).addons).toEqual(heat.addons)
  })
})

describe('choosing a combo', () => {
  test('a swap changes the parts and not the price', () => {
    expect(lineOf(breakfast, { slotVariantIds: [2, 4] })).toMatchObject({
      unitPrice: 39_000,
      weightGrams: 470,
      parts: [
        { name: 'Americano', units: 1 },
        { name: 'Donat', units: 2 },
      ],
    })
  })

  test.each([[[]], [[1]], [[1, 4, 4]]])('the choices %j do not fill two slots', (slotVariantIds) => {
    expect(resolveLine(breakfast, aSelection({ slotVariantIds }))).toEqual({ reason: 'combo_incomplete' })
  })

  test('a combo with no slots cannot be bought', () => {
    expect(resolveLine(aCombo({ slots: [] }), aSelection())).toEqual({ reason: 'combo_incomplete' })
  })

  test('a second coffee cannot stand in for the doughnuts', () => {
    expect(resolveLine(breakfast, aSelection({ slotVariantIds: [1, 2] }))).toEqual({
      reason: 'not_available',
    })
  })

  test('an unpublished part is refused by name', () => {
    expect(resolveLine(breakfast, aSelection({ slotVariantIds: [3, 4] }))).toEqual({
      reason: 'not_published',
      name: 'Kopi Durian',
    })
  })

  test('a combo takes no add-ons', () => {
    expect(resolveLine(breakfast, aSelection({ slotVariantIds: [1, 4], addonIds: [1] }))).toEqual({
      reason: 'addon_not_available',
    })
  })
})

describe('merging', () => {
  test('two lines merge exactly when variant, add-ons and note are the same', () => {
    const anyChoice = fc.record({
      variantId: fc.constantFrom(1, 2),
      addonIds: fc.shuffledSubarray([1, 2]),
      note: fc.constantFrom('', ' ', 'less ice', ' less ice\n'),
      quantity: fc.integer({ min: 1, max: 5 }),
    })
    fc.assert(
      fc.property(anyChoice, anyChoice, (a, b) => {
        const same =
          a.variantId === b.variantId &&
          a.note.trim() === b.note.trim() &&
          [1, 2].every((id) => a.addonIds.includes(id) === b.addonIds.includes(id))
        expect(lineKey(lineOf(coffee, a)) === lineKey(lineOf(coffee, b))).toBe(same)
      }),
      SEEDED,
    )
  })

  test('combos with different swaps stay apart', () => {
    expect(lineKey(lineOf(breakfast, { slotVariantIds: [2, 4] }))).not.toBe(lineKey(lineOf(breakfast)))
    expect(lineKey(lineOf(breakfast, { quantity: 3 }))).toBe(lineKey(lineOf(breakfast)))
  })

  test('a combo never merges with a product that has the same id', () => {
    expect(lineKey(lineOf(aCombo({ id: 7 })))).not.toBe(lineKey(lineOf(aProduct({ id: 7 }))))
  })
})
