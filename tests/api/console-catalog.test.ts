import fc from 'fast-check'
import sharp from 'sharp'
import { describe, expect, test } from 'vitest'
import { listCombos, listGroups, listProducts, searchItems } from '../../src/contract/catalog.ts'
import { calculateOrder } from '../../src/contract/checkout.ts'
import * as addonCalls from '../../src/contract/console/addon-groups.ts'
import * as brandCalls from '../../src/contract/console/brands.ts'
import * as comboCalls from '../../src/contract/console/combos.ts'
import * as groupCalls from '../../src/contract/console/groups.ts'
import * as productCalls from '../../src/contract/console/products.ts'
import type { Endpoint } from '../../src/contract/endpoint.ts'
import { refreshListings } from '../../src/server/modules/catalog/refresh-listings.ts'
import { saveImage } from '../../src/server/modules/images/images.ts'
import { atOnce } from './support/at-once.ts'
import { formOf, ITEM, offer, openCatalog, product, save, variant } from './support/catalog.ts'
import { outcomeOf } from './support/client.ts'
import { assertInvariants } from './support/invariants.ts'
import { useServer } from './support/server.ts'
import { named, names, type Shop, type Staff } from './support/shop.ts'

const { browseProducts, createProduct, deleteProduct, moveProduct, updateProduct } = productCalls
const { browseCombos, createCombo, deleteCombo, findVariants, moveCombo, readCombo, updateCombo } = comboCalls
const { browseGroups, createGroup, deleteGroup, moveGroup, updateGroup } = groupCalls
const { browseBrands, createBrand, deleteBrand, updateBrand } = brandCalls
const { browseAddonGroups, createAddonGroup, deleteAddonGroup, readAddonGroup, updateAddonGroup } = addonCalls

const server = useServer()
const query = { url_id: 'kemang' }

const menuOf = async (shop: Shop): Promise<string[]> =>
  names(await shop.call(listProducts, { query: { ...query, per_page: 100 } }))
const groupNamed = async (owner: Staff, name: string) =>
  named((await owner.call(browseGroups, {})).data, name)

describe('products', () => {
  test('everything set on a new product reaches the shop, outlet by outlet', async () => {
    const { shop, owner, kemang, dago } = await openCatalog(server)
    const picture = sharp({ create: { width: 8, height: 8, channels: 3, background: 'green' } })
    const hash = await saveImage(server.services.db, await picture.png().toBuffer())
    const variants = [
      variant([offer(kemang, 24_000), offer(dago, 27_000)], { name: 'Hot' }),
      variant([{ ...offer(kemang, 28_000), market_price: 35_000, tracked: true, first_count: 7 }], {
        name: 'Iced',
        sku: 'MAT-ICE',
        is_default: true,
        photos: [hash],
      }),
    ]
    const body = product('Matcha Latte', variants, {
      description: 'From Uji',
      photos: [hash],
      max_order: 4,
      specials: ['new_release'],
      group_id: (await groupNamed(owner, 'Tea')).id,
      addon_group_ids: [named((await owner.call(browseAddonGroups, {})).data, 'Sugar').id],
    })
    await owner.call(createProduct, { body })

    expect(await shop.product('Matcha Latte')).toMatchObject({
      description: 'From Uji',
      photo_md: expect.stringContaining(hash),
      sell_price: 28_000,
      market_price: 35_000,
      max_order: 4,
      is_new_release: 1,
      klasifikasi: 'Tea',
      variants: [{ name: 'Hot' }, { name: 'Iced', stock_qty: 7 }],
      addons: [{ name: 'Normal' }, { name: 'Less' }],
    })
    expect((await shop.product('Matcha Latte', 'dago')).variants).toMatchObject([
      { name: 'Hot', sell_price: 27_000 },
    ])
    expect((await owner.call(browseProducts, { query: { search: 'mat-ice' } })).data).toMatchObject([
      { name: 'Matcha Latte', group_name: 'Tea', lowest_price: 24_000, highest_price: 28_000 },
    ])
    await assertInvariants(server)
  })

  test('the list is paged in menu order, has hidden products, and narrows by branch and by any spelling', async () => {
    const { owner, kemang } = await openCatalog(server)
    await owner.call(createProduct, { body: product('Crème 100%', [variant([offer(kemang, 1)])]) })
    const list = async (asked: object) => names(await owner.call(browseProducts, { query: asked }))

    expect(await list({ group_id: (await groupNamed(owner, 'Drinks')).id })).toEqual([
      'Kopi Susu',
      'Americano',
      'Secret Brew',
      'Teh Tarik',
    ])
    expect(await list({ per_page: 4, page: 3 })).toEqual(['Dago Mug', 'Crème 100%'])
    expect(await list({ search: 'CREME' })).toEqual(['Crème 100%'])
    expect(await list({ search: '%' })).toEqual(['Crème 100%'])
    expect(await list({ search: 'large kopi' })).toEqual(['Kopi Susu'])
  })

  test('a sale does not make the form conflict, and saving it keeps the stock and logs the price', async () => {
    const { shop, owner, kemang } = await openCatalog(server)
    const form = await formOf(owner, 'Croissant')
    const order = await (await shop.guest()).order([await shop.line('Croissant', { qty: 2 })])
    await owner.move(order, 'accept', 'ready')

    const offers = [{ ...offer(kemang, 20_000), tracked: true, first_count: 99 }]
    await save(owner, { ...form, variants: [{ ...form.variants[0]!, offers }] })

    expect(await shop.product('Croissant')).toMatchObject({ sell_price: 20_000, stock_qty: 3 })
    expect(
      await server.query(`select deed->>'en' as deed from activity where store_id = $1`, [shop.store.id]),
    ).toContainEqual({
      deed: 'Changed the product Croissant (Rp 18.500 → Rp 20.000)',
    })
    await assertInvariants(server)
  })

  test('of two saves from one version, only one lands', async () => {
    const { owner } = await openCatalog(server)
    const form = await formOf(owner, 'Americano')
    const replies = await atOnce(
      server,
      'stores',
      ['One', 'Two'].map(
        (name) => () => owner.send(updateProduct, { params: { id: form.id }, body: { ...form, name } }),
      ),
    )
    expect(replies.map(outcomeOf).toSorted()).toEqual(['EDIT_CONFLICT', 'ok'])
  })

  test('moving changes the order within the group, also where positions tie', async () => {
    const { shop, owner } = await openCatalog(server)
    const move = async (name: string, direction: 'up' | 'down' | 'first') =>
      owner.call(moveProduct, { params: { id: (await formOf(owner, name)).id }, body: { direction } })
    await server.query('update products set position = 0 where store_id = $1', [shop.store.id])

    await move('Party Donut', 'up')
    await move('Sold Out Bun', 'first')
    await move('Croissant', 'down')
    await move('Teh Tarik', 'up')

    expect(await menuOf(shop)).toEqual([
      'Kopi Susu',
      'Americano',
      'Teh Tarik',
      'Sold Out Bun',
      'Party Donut',
      'Croissant',
      'Last Slice',
    ])
  })

  test('search forgives the old spelling of a renamed product', async () => {
    const { shop, owner } = await openCatalog(server)
    await save(owner, { ...(await formOf(owner, 'Americano')), name: 'Amerikano' })
    const found = await shop.call(searchItems, {
      query: { ...query, search_column: ['name'], search_text: ['americano'] },
    })
    expect(names(found)).toEqual(['Amerikano'])
  })

  test('any run of single edits leaves the listings that a full rebuild would', async () => {
    const { shop, owner, kemang, dago } = await openCatalog(server)
    const groupIds = [null, ...(await owner.call(browseGroups, {})).data.map(({ id }) => id)]
    const listed = async () => [
      await server.query(
        'select kind, item_id, outlet_ids, group_ids, specials, folded_name, words::text from listings where store_id = $1 order by menu_order',
        [shop.store.id],
      ),
      await server.query('select word from search_words where store_id = $1 order by word', [shop.store.id]),
    ]
    const step = fc.record({
      kind: fc.constantFrom('add', 'change', 'change', 'delete', 'up', 'down', 'first'),
      pick: fc.nat(),
      name: fc
        .subarray(['Kopi', 'Roti', 'Bakar', 'Gift', 'Manis'], { minLength: 1 })
        .map((words) => words.join(' ')),
      group_id: fc.constantFrom(...groupIds),
      published: fc.boolean(),
      outlets: fc.subarray([kemang, dago], { minLength: 1 }),
    })
    for (const [index, { kind, pick, outlets, ...fields }] of fc
      .sample(step, { seed: 7, numRuns: 60 })
      .entries()) {
      const { data } = await owner.call(browseProducts, { query: { per_page: 100 } })
      const params = { id: data[pick % data.length]!.id }
      const offers = outlets.map((outlet) => offer(outlet, 1000))
      if (kind === 'add') await owner.call(createProduct, { body: product('', [variant(offers)], fields) })
      else if (kind === 'delete') await owner.send(deleteProduct, { params })
      else if (kind !== 'change') await owner.call(moveProduct, { params, body: { direction: kind } })
      else {
        const form = (await owner.call(productCalls.readProduct, { params })).data
        await save(owner, {
          ...form,
          ...fields,
          variants: form.variants.map((each) => ({ ...each, offers })),
        })
      }
      if (index % 6 < 5) continue
      const patched = await listed()
      await server.services.db.transact((tx) => refreshListings(tx, shop.store.id))
      expect(patched).toEqual(await listed())
    }
  })

  test('products keep their order when the numbers between two neighbours run out', async () => {
    const { shop, owner, kemang } = await openCatalog(server)
    const groupId = (await groupNamed(owner, 'Tea')).id
    await server.query(
      `update listings set menu_order = menu_order / 4096 where store_id = $1 and kind = 'product'`,
      [shop.store.id],
    )
    await owner.call(createProduct, {
      body: product('Oolong', [variant([offer(kemang, 1)])], { group_id: groupId }),
    })
    expect((await menuOf(shop)).slice(2, 5)).toEqual(['Teh Tarik', 'Oolong', 'Croissant'])
  })

  test('bad input is refused with its cause, and nothing is saved', async () => {
    const { owner, kemang } = await openCatalog(server)
    const sold = [offer(kemang, 1000)]
    const cases = [
      [product(' ', [variant(sold)]), 'name is required'],
      [product('X', [variant([offer(kemang, -1)])]), 'price must be from 0'],
      [product('X', [variant([offer(kemang, 10.5)])]), 'variants.0.offers.0.price'],
      [product('X', [variant([])]), 'offers must have 1 to'],
      [product('X', [variant([...sold, ...sold])]), 'twice'],
      [product('X', [variant(sold), variant(sold, { name: 'L' })]), 'needs a name'],
      [product('X', [variant(sold, { name: 'l' }), variant(sold, { name: 'L' })]), 'already named "L"'],
      [
        product(
          'X',
          ['S', 'L'].map((name) => variant(sold, { name, is_default: true })),
        ),
        'Only one variant',
      ],
      [product('X', [variant(sold)], { min_order: 5, max_order: 2 }), 'below the minimum'],
      [product('X', [variant(sold)], { photos: ['a'.repeat(20)] }), 'never uploaded'],
    ] as const
    for (const [body, cause] of cases)
      expect((await owner.refusal(createProduct, { body })).message).toContain(cause)
    expect((await owner.call(browseProducts, { query: {} })).meta.total).toBe(9)
  })

  test('a store without an outlet is told to add one first', async () => {
    const { owner } = await openCatalog(server, { outlets: [], addonGroups: [], products: [], combos: [] })
    expect(
      await owner.refusal(createProduct, { body: product('X', [variant([offer(1, 1000)])]) }),
    ).toMatchObject({ tag: 'NOT_READY' })
  })
})

describe('deleting', () => {
  test('open orders for a deleted product still finish or cancel, and a cart with it is told', async () => {
    const { shop, owner } = await openCatalog(server, { combos: [] })
    const guest = await shop.guest()
    const line = await shop.line('Croissant')
    const [finished, cancelled] = [await guest.order([line]), await guest.order([line])]

    await owner.call(deleteProduct, { params: { id: line.product_id! } })

    expect((await owner.move(finished, 'accept', 'ready', 'hand_over', 'complete')).status).toBe('Z')
    expect((await owner.move(cancelled, 'reject')).status).toBe('X')
    expect(JSON.stringify(await guest.reread(finished))).toContain('Croissant')
    expect(await menuOf(shop)).not.toContain('Croissant')
    expect(await guest.refusal(calculateOrder, { query, body: { items: [line] } })).toMatchObject({
      tag: 'CART_INVALID',
    })
  })

  test('a product or variant in a combo stays, and the combo is named', async () => {
    const { owner } = await openCatalog(server)
    const form = await formOf(owner, 'Kopi Susu')
    const params = { id: form.id }
    const inUse = { tag: 'IN_USE', message: expect.stringContaining('Breakfast') }
    expect(await owner.refusal(deleteProduct, { params })).toMatchObject(inUse)
    expect(
      await owner.refusal(updateProduct, { params, body: { ...form, variants: form.variants.slice(0, 1) } }),
    ).toMatchObject(inUse)
    expect((await save(owner, { ...form, variants: form.variants.slice(1) })).variants).toMatchObject([
      { name: 'Large' },
    ])
  })

  test('whatever a voucher names stays, and the voucher is named', async () => {
    const { owner } = await openCatalog(server, {
      products: [
        { name: 'Mug', group: 'Souvenirs', brand: 'Kiln', variants: [{ price: 1 }] },
        { name: 'Cup', variants: [{ price: 1 }] },
      ],
      combos: [{ name: 'Set', price: 2, slots: [[{ product: 'Cup' }]] }],
      vouchers: [
        {
          title: 'Mugs',
          code: 'MUGS',
          amount: 1,
          only: { products: ['Mug'], groups: ['Souvenirs'], brands: ['Kiln'], combos: ['Set'] },
        },
      ],
    })
    const mug = await formOf(owner, 'Mug')
    const set = named((await owner.call(browseCombos, { query: {} })).data, 'Set')
    for (const [endpoint, id] of [
      [deleteProduct, mug.id],
      [deleteGroup, mug.group_id!],
      [deleteBrand, mug.brand_id!],
      [deleteCombo, set.id],
    ] as const) {
      expect(await owner.refusal(endpoint, { params: { id } })).toMatchObject({
        tag: 'IN_USE',
        message: expect.stringContaining('MUGS'),
      })
    }
  })
})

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
  expect((await owner.call(browseBrands, {})).data).toMatchObject([{ name: 'Kiln Works', product_count: 1 }])
  await owner.call(deleteBrand, { params })
  expect((await formOf(owner, 'Dago Mug')).brand_id).toBeNull()
})

describe('access', () => {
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
      [createCombo, { ...ITEM, name: 'X', offers: sold, slots: [[{ variant_id: variantId, quantity: 1 }]] }],
      [createAddonGroup, { ...addonGroup, name: 'X', addons: [{ ...addonGroup.addons[0], offers: sold }] }],
      [createGroup, { name: 'X', parent_id: theirs.group_id }],
    ] as const
    for (const [endpoint, body] of borrowings)
      expect((await owner.refusal(endpoint, { body })).message).toContain('not in this shop')
  })
})
