import { execFileSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { addSite, removeSite } from '../../src/contract/console/settings.ts'
import { test as base, expect } from './support/own-store.ts'
import { button, choosePickUpAndCash, giveContact, link, placeOrder, tile } from './support/steps.ts'
import { ADMIN, WordPress } from './support/wordpress.ts'

const test = base.extend<{ wordpress: WordPress }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  wordpress: async ({}, use) => {
    const wordpress = new WordPress()
    try {
      await wordpress.start()
      await use(wordpress)
    } finally {
      await wordpress.dispose()
    }
  },
})
test.use({ viewport: { width: 1280, height: 900 } })

test('an owner installs the plug-in, a shopper buys through its block, and deleting it leaves nothing', async ({
  wordpress,
  cafe,
  page,
}) => {
  test.slow()
  for (const name of readdirSync('wordpress', { recursive: true, encoding: 'utf8' }))
    if (name.endsWith('.php')) execFileSync('php', ['-l', `wordpress/${name}`])
  const admin = `${wordpress.url}/wp-admin`
  const origins = { kind: 'origins' } as const
  const elsewhere: string[] = []
  page.on('request', (request) => {
    const isOurs = [wordpress.url, cafe.server].some((own) => request.url().startsWith(own))
    if (!isOurs && request.url().startsWith('http')) elsewhere.push(request.url())
  })

  await test.step('download and install', async () => {
    await cafe.open('/snippet')
    const address = await link(page, 'Download the plug-in').getAttribute('href')
    const buffer = await (await page.request.get(cafe.server + address)).body()
    await page.request.post(`${wordpress.url}/wp-login.php`, {
      form: { log: ADMIN.name, pwd: ADMIN.password },
      maxRedirects: 0,
    })
    await page.goto(`${admin}/plugin-install.php?tab=upload`)
    await page
      .locator('#pluginzip')
      .setInputFiles({ name: 'etalase.zip', mimeType: 'application/zip', buffer })
    await button(page, 'Install Now').click()
    await link(page, 'Activate Plugin').click()
  })

  await test.step('the settings know the store, and say what is wrong', async () => {
    await cafe.call(removeSite, { params: origins, query: { address: '*' } })
    await link(page.locator('[data-slug=etalase]'), 'Settings').click()
    const connection = page.locator('#etalase-connection')
    await expect(connection).toContainText(`Allow ${wordpress.url} in the console`)
    await cafe.call(addSite, { params: origins, body: { address: wordpress.url } })
    await page.getByLabel('Server address').fill('toko saya')
    await page.getByLabel('Outlet ID').fill(' Kemang ')
    await button(page, 'Save Changes').click()
    await expect(page.getByText('The server address was not saved.')).toBeVisible()
    await expect(connection).toHaveText('Connected to Kopi Uji.')

    const json = { error: { status_code: 403, error_tagging: 'STORE_SUSPENDED' } }
    await page.route(/\/store$/, (route) => route.fulfill({ status: 403, json }), { times: 1 })
    await page.reload()
    await expect(connection).toContainText('Your store is suspended')
  })

  await test.step('the block previews the chosen product', async () => {
    await page.goto(`${admin}/post-new.php?post_type=page`)
    await button(page, 'Toggle block inserter').click()
    await page.getByRole('searchbox').fill('Etalase')
    await page.getByRole('option', { name: 'Etalase: Product card' }).click()
    await page.getByRole('document', { name: 'Block: Etalase' }).getByRole('combobox').fill('amer')
    await page.getByRole('option', { name: 'Americano' }).click()
    const preview = page.frameLocator('iframe[title="Preview of the shop"]')
    await expect(preview.getByRole('button', { name: 'Add Americano' })).toBeVisible()
  })

  const content = await page.evaluate(() =>
    Reflect.get(window, 'wp').data.select('core/editor').getEditedPostContent(),
  )
  const shortcodes = [
    '[etalase show=”cart-button” api="https://other.example" store="other"]',
    `[etalase show="buy-button" product='x" onfocus="y']`,
    '[etalase show="odd"]',
    '[etalase q="teh & tarik"]',
  ]
  const body = Buffer.from([content, ...shortcodes].join('\n\n')).toString('base64')
  const id = await wordpress.php(`
    wp_set_current_user(1);
    update_user_meta(1, 'locale', 'id_ID');
    return wp_insert_post(['post_type' => 'page', 'post_status' => 'publish', 'post_title' => 'Pesan', 'post_content' => base64_decode('${body}')]);`)

  await test.step('in Indonesian, and guarded', async () => {
    page.on('dialog', (leaving) => void leaving.accept())
    await page.goto(`${admin}/options-general.php?page=etalase`)
    await expect(page.getByLabel('Alamat server')).toHaveValue(cafe.server)
    await expect(page.getByText('Terhubung ke Kopi Uji.')).toBeVisible()
    expect((await page.request.get(`${admin}/admin-post.php?action=etalase_preview`)).status()).toBe(403)
    expect(await (await page.request.get(`${wordpress.url}/?page_id=${id}`)).text()).toContain(
      'is not one of',
    )
  })

  await test.step('a visitor buys', async () => {
    await page.context().clearCookies()
    expect(await (await page.request.get(wordpress.url)).text()).not.toContain('etalase.js')
    const html = await (await page.goto(`${wordpress.url}/?page_id=${id}`))!.text()
    expect(html.match(/<script[^>]+etalase\.js[^>]+>/g)).toEqual([
      expect.stringMatching(/data-cfasync="false" .*data-no-optimize="1" .*nowprocket.* src=.* async/),
    ])
    expect(html).toContain(
      `/s/${cafe.id}/etalase.js?tag=store-catalog&amp;outlet=kemang&amp;q=teh+%26+tarik"`,
    )
    expect(html).toContain('<store-cart outlet="kemang" display="button">')
    expect(html).toContain('product="x&quot; onfocus=&quot;y"')
    expect(html).not.toMatch(/other\.example|is not one of/)
    await expect(page.locator('store-catalog')).toContainText('Teh Tarik')
    await button(tile(page, 'Americano'), 'Add Americano').click()
    await button(page, /^Cart, 1 item/).click()
    await giveContact(page)
    await choosePickUpAndCash(page)
    expect(await placeOrder(page)).toBeTruthy()
  })

  const left = await wordpress.php(`
    require_once ABSPATH . 'wp-admin/includes/admin.php';
    $rows = fn () => $GLOBALS['wpdb']->get_col("select option_name from wp_options where option_name like '%etalase%'");
    $before = $rows();
    deactivate_plugins('etalase/etalase.php');
    delete_plugins(['etalase/etalase.php']);
    return [$before, $rows()];`)
  expect([...left, readdirSync(wordpress.plugins)]).toEqual([['etalase_settings'], [], []])
  expect(await wordpress.complaints()).toEqual([])
  expect(elsewhere).toEqual([])
})
