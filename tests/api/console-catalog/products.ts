import fc from 'fast-check'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { browseAddonGroups } from '../../../src/contract/console/addon-groups.ts'
import { browseGroups } from '../../../src/contract/console/groups.ts'
import {
  browseProducts,
  createProduct,
  deleteProduct,
  moveProduct,
  readProduct,
  updateProduct,
} from '../../../src/contract/console/products.ts'
import { searchItems } from '../../../src/contract/shop/catalog-lookups.ts'
import { refreshListings } from '../../../src/server/modules/catalog/listings.ts'
import { saveImage } from '../../../src/server/platform/images/images.ts'
import { atOnce } from '../support/at-once.ts'
import { formOf, groupNamed, menuOf, offer, openCatalog, product, save, variant } from '../support/catalog.ts'
import { outcomeOf } from '../support/client.ts'
import { assertInvariants } from '../support/invariants.ts'
import type { TestServer } from '../support/server.ts'
import { named, names } from '../support/shop.ts'

const query = { url_id: 'kemang' }

export function testProducts(server: TestServer): void {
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
        const form = (await owner.call(readProduct, { params })).data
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
}
