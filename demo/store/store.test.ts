import { describe, expect, test } from 'vitest'
import { aProduct, aSelection, aVariant } from '../../src/domain/catalog/catalog.fixtures.ts'
import { type Product, SPECIALS } from '../../src/domain/catalog/catalog.ts'
import { isProblem, type Line, resolveLine } from '../../src/domain/catalog/line.ts'
import { isActive } from '../../src/domain/orders/order-states.ts'
import { normalizePhone } from '../../src/domain/phone.ts'
import { quantityProblem } from '../../src/domain/catalog/quantity.ts'
import type {
  PartBlueprint,
  PastOrderBlueprint,
  ProductBlueprint,
} from '../../src/server/modules/stores/blueprint.ts'
import { fileOf } from '../pictures/files.ts'
import { SCENES } from '../pictures/scenes.ts'
import { store } from './store.ts'

const { outlets, products, combos, addonGroups, pastOrders } = store
const variants = products.flatMap((product) => product.variants)
const addons = addonGroups.flatMap((group) => group.addons)
const groups = store.groups.flatMap((group) => [group, ...(group.children ?? [])])

const namesOf = (things: { name: string }[]): string[] => things.map((thing) => thing.name)
const isSoldAt = (outlet: string) => (thing: { onlyAt?: string[] }) => thing.onlyAt?.includes(outlet) ?? true
const groupsOf = (product: ProductBlueprint) =>
  addonGroups.filter(({ name }) => product.addonGroups?.includes(name))

function find(part: PartBlueprint) {
  const product = products.find(({ name }) => name === part.product)
  const variant = product?.variants.find(({ name }) => name === part.variant)
  if (!product || !variant) throw new Error(`The menu has no ${part.product} (${part.variant})`)
  return { product, variant }
}

/** A product as the outlet would serve it, with positions in the blueprint for ids. */
function offeredAt(outlet: string, product: ProductBlueprint): Product {
  return aProduct({
    id: products.indexOf(product),
    minOrder: product.minOrder ?? 0,
    maxOrder: product.maxOrder ?? 0,
    variants: product.variants.filter(isSoldAt(outlet)).map((variant) => {
      const { stock, soldOut = false } = { ...variant, ...variant.at?.[outlet] }
      return aVariant({
        id: variants.indexOf(variant),
        tracked: stock !== undefined,
        stock: stock ?? 0,
        soldOut,
      })
    }),
    addonGroups: groupsOf(product).map((group, id) => ({
      id,
      minChoices: 0,
      maxChoices: 0,
      ...group,
      addons: group.addons.filter(isSoldAt(outlet)).map((addon) => ({ ...addon, id: addons.indexOf(addon) })),
    })),
  })
}

function problemsWith(order: PastOrderBlueprint): unknown[] {
  const cart: Line[] = []
  return order.lines.flatMap((wanted) => {
    const { product, variant } = find(wanted)
    const line = resolveLine(
      offeredAt(order.outlet, product),
      aSelection({
        variantId: variants.indexOf(variant),
        addonIds: wanted.addons?.map((name) => namesOf(addons).indexOf(name)) ?? [],
        quantity: wanted.quantity ?? 1,
      }),
    )
    if (isProblem(line)) return line
    const problem = quantityProblem(line, cart)
    cart.push(line)
    return problem ?? []
  })
}

describe('references', () => {
  test.each(Object.entries({ outlets, groups, addonGroups, addons, products, combos }))(
    'no two %s share a name',
    (_, things) => {
      expect(new Set(namesOf(things)).size).toBe(things.length)
    },
  )

  test('every outlet and add-on group that is named exists', () => {
    const named = [
      ...[...variants, ...addons, ...combos].flatMap((thing) => thing.onlyAt ?? []),
      ...variants.flatMap((variant) => Object.keys(variant.at ?? {})),
      ...store.staff.flatMap((person) => person.outlets ?? []),
      ...pastOrders.map((order) => order.outlet),
    ]
    expect(outlets.map((outlet) => outlet.urlId)).toEqual(expect.arrayContaining(named))
    expect(namesOf(addonGroups)).toEqual(
      expect.arrayContaining(products.flatMap((product) => product.addonGroups ?? [])),
    )
  })

  test('combos are made of published products that need no further choice', () => {
    for (const part of combos.flatMap((combo) => combo.slots.flat())) {
      const { product } = find(part)
      expect(product.published).not.toBe(false)
      expect(groupsOf(product).filter((group) => group.minChoices)).toEqual([])
    }
  })

  test('every picture that is drawn is shown, and the reverse', () => {
    const shown = [...products, ...variants, ...combos].flatMap((thing) => thing.photos ?? [])
    expect(new Set(shown)).toEqual(new Set(Object.keys(SCENES).map(fileOf)))
  })

  test('every phone number passes validation as it is written', () => {
    const phones = [
      store.phone,
      ...outlets.flatMap((outlet) => outlet.whatsapp ?? []),
      ...pastOrders.map((order) => order.guest.phone),
    ]
    expect(phones.map((phone) => normalizePhone(phone))).toEqual(phones)
  })
})

describe('the first screen', () => {
  test('the first outlet is Kemang, which never closes and charges the prices on the menu', () => {
    expect(outlets[0]?.urlId).toBe('kemang')
    expect(outlets[0]?.schedule).toEqual({
      week: Array.from({ length: 7 }, () => [{ start: '00:00', end: '24:00' }]),
    })
    expect(outlets[0]?.pricing).toEqual({ tax: 1000, taxIncluded: true })
  })

  test('only two combos come before the signature drink', () => {
    expect(combos.filter(isSoldAt('kemang'))).toHaveLength(2)
    expect(products[0]?.name).toBe('Kopi Susu Gula Aren')
  })

  test('nothing else has the signature drink in its name', () => {
    expect(
      namesOf([...products, ...combos]).filter((name) => /kopi susu gula aren/i.test(name)),
    ).toHaveLength(1)
  })

  test('the signature drink needs a size and nothing more', () => {
    const { product, variant } = find({ product: 'Kopi Susu Gula Aren', variant: 'Regular' })
    const selection = aSelection({ variantId: variants.indexOf(variant) })
    expect(isProblem(resolveLine(offeredAt('kemang', product), selection))).toBe(false)
  })
})

describe('variety', () => {
  test('every list has more than one page', () => {
    expect(outlets.length).toBeGreaterThan(15)
    expect(products.filter((product) => product.published !== false).length).toBeGreaterThan(60)
    expect(pastOrders.length).toBeGreaterThan(20)
  })

  test('every special has a product', () => {
    expect(new Set(products.flatMap((product) => product.specials ?? []))).toEqual(new Set(SPECIALS))
  })

  test('a struck-through price is always the higher one', () => {
    expect(
      [...variants, ...combos].filter(({ price, marketPrice = Infinity }) => marketPrice <= price),
    ).toEqual([])
  })
})

describe('past orders', () => {
  test('each could have been placed by a shopper', () => {
    expect(pastOrders.flatMap(problemsWith)).toEqual([])
  })

  test('none takes from a product that is there to show low stock', () => {
    const stocks = pastOrders
      .flatMap((order) => order.lines)
      .flatMap((line) => find(line).variant.stock ?? [])
    expect(Math.min(...stocks)).toBeGreaterThan(20)
  })

  test('the one that the partner tracks is ready, and the board at Kemang starts empty', () => {
    expect(pastOrders[0]).toMatchObject({ outlet: 'tebet', state: 'ready_to_pickup' })
    expect(pastOrders.filter((order) => order.outlet === 'kemang' && isActive(order.state))).toEqual([])
  })
})
