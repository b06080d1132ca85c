import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { exportCatalog } from '../../src/contract/console/catalog-files.ts'
import { exportDayOrders } from '../../src/contract/console/reports.ts'
import { escapeHtml } from '../../src/server/platform/text/escape-html.ts'
import { by } from './support/payments.ts'
import { useServer } from './support/server.ts'
import { openShop } from './support/shop.ts'

const server = useServer()

test.each(['=', '+', '-', '@', '＝'])(
  'text that starts with %s is no formula in a CSV, and no markup on a page',
  async (sign) => {
    const text = `${sign}1","=2;=3\t=4\n=5</title><img src=x>`
    const shop = await openShop(server, {
      name: text,
      outlets: [{ urlId: 'kemang', name: text }],
      groups: [{ name: text }],
      addonGroups: [],
      products: [
        {
          name: text,
          description: text,
          group: text,
          brand: text,
          variants: [{ name: text, price: 20_000 }],
        },
      ],
      combos: [],
    })
    const [owner, guest, { id }] = [await shop.staff(), await shop.guest(text), await shop.product(text)]
    await server.query('update variants set sku = $1 where product_id = $2', [text, id])
    const variant = (await shop.product(text)).variants[0]?.id
    const order = await guest.order([{ product_id: id, product_variant_id: variant, qty: 1 }], 'kemang', {
      payment: by('DANA'),
    })

    for (const { data } of [
      await owner.call(exportCatalog, {}),
      await owner.call(exportDayOrders, { query: { url_id: 'kemang' } }),
    ]) {
      const rows: string[][] = parse(data.csv, { bom: true })
      expect(rows).toHaveLength(2)
      expect(rows[1]).toContain(`'${text}`)
      expect(rows.flat().filter((cell) => /^\s*[=+\-@＝]/.test(cell))).toEqual([])
    }
    for (const url of [
      order.payment_log?.sandbox_url ?? '',
      `/s/${shop.area}/`,
      `/console/preview/${shop.area}`,
    ]) {
      const { body } = await server.app.inject(url)
      expect(body).toContain(escapeHtml('<img src=x>'))
      expect(body).not.toContain('<img src=x>')
    }
  },
)
