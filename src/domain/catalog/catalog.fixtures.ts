import fc from 'fast-check'
import type { AddonGroup, Combo, ComboChoice, Item, Product, Variant } from './catalog.ts'
import { isProblem, type Line, resolveLine, type Selection } from './line.ts'
import type { Stock } from './stock.ts'

/** A fixed seed, so a failing property fails on every run and every machine. */
export const SEEDED = { seed: 17_081_945, numRuns: 300 }

export const UNTRACKED: Stock = { tracked: false, stock: 0, held: 0, soldOut: false }

export function onShelf(stock: number, held = 0): Stock {
  return { tracked: true, stock, held, soldOut: false }
}

export const anyStock: fc.Arbitrary<Stock> = fc.record({
  tracked: fc.nat(4).map((roll) => roll > 0),
  stock: fc.nat(20),
  held: fc.nat(5),
  soldOut: fc.nat(9).map((roll) => roll === 9),
})

export function aVariant(fields: Partial<Variant> = {}): Variant {
  return {
    id: 1,
    name: '',
    isDefault: false,
    price: 20_000,
    marketPrice: 0,
    weightGrams: 350,
    photos: [],
    ...UNTRACKED,
    ...fields,
  }
}

export function anAddonGroup(fields: Partial<AddonGroup> = {}): AddonGroup {
  return {
    id: 1,
    name: 'Topping',
    minChoices: 0,
    maxChoices: 0,
    addons: [
      { id: 1, name: 'Boba', price: 5_000 },
      { id: 2, name: 'Jeli', price: 4_000 },
      { id: 3, name: 'Krim', price: 7_000 },
    ],
    ...fields,
  }
}

const LISTING = {
  id: 1,
  description: '',
  photos: [],
  minOrder: 0,
  maxOrder: 0,
  taxable: true,
  serviceCharged: true,
}

export function aProduct(fields: Partial<Product> = {}): Product {
  const variants = fields.variants ?? [aVariant()]
  return {
    ...LISTING,
    kind: 'product',
    name: 'Kopi Susu',
    groupId: null,
    groupName: '',
    categoryName: '',
    specials: [],
    soldCount: 0,
    hasVariants: variants.some((variant) => variant.name !== ''),
    variants,
    addonGroups: [],
    ...fields,
  }
}

export function aChoice(fields: Partial<ComboChoice> = {}): ComboChoice {
  return {
    productId: 1,
    variantId: 1,
    name: 'Kopi Susu',
    photo: null,
    quantity: 1,
    published: true,
    weightGrams: 350,
    ...UNTRACKED,
    ...fields,
  }
}

export function aCombo(fields: Partial<Combo> = {}): Combo {
  return {
    ...LISTING,
    kind: 'combo',
    name: 'Paket Sarapan',
    price: 39_000,
    marketPrice: 0,
    slots: [[aChoice()]],
    ...fields,
  }
}

export function aSelection(fields: Partial<Selection> = {}): Selection {
  return { variantId: null, addonIds: [], slotVariantIds: [], note: '', quantity: 1, ...fields }
}

/** The line for a selection that is expected to be valid. A combo's slots default to their usual choices. */
export function lineOf(item: Item, fields: Partial<Selection> = {}): Line {
  const slotVariantIds = item.kind === 'combo' ? item.slots.flatMap((slot) => slot[0]?.variantId ?? []) : []
  const line = resolveLine(item, aSelection({ slotVariantIds, ...fields }))
  if (isProblem(line)) throw new Error(`${item.name} was refused: ${line.reason}`)
  return line
}
