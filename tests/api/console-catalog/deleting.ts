import { expect, test } from 'vitest'
import { calculateOrder } from '../../../src/contract/shop/checkout.ts'
import { deleteBrand } from '../../../src/contract/console/brands.ts'
import { browseCombos, deleteCombo } from '../../../src/contract/console/combos.ts'
import { deleteGroup } from '../../../src/contract/console/groups.ts'
import { deleteProduct, updateProduct } from '../../../src/contract/console/products.ts'
import { formOf, menuOf, openCatalog, save } from '../support/catalog.ts'
import type { TestServer } from '../support/server.ts'
import { named } from '../support/shop.ts'

const query = { url_id: 'kemang' }

export function testDeleting(server: TestServer): void {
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
}
