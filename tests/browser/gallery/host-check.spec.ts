import { expect, expectHostUntouched, test } from './support/gallery.ts'

test('the check that ends every test here notices each way of touching a host', async ({ page, site }) => {
  await site.open('', { script: '' })
  await page.evaluate(() => {
    document.title = 'Shop'
    history.replaceState(null, '', '?shop')
    document.cookie = 'shop=1'
    Reflect.set(window, 'shop', 1)
    window.fetch = fetch.bind(window)
    document.head.append(document.createElement('style'))
    document.body.className = 'locked'
    localStorage.clear()
    sessionStorage.setItem('shop', '1')
  })
  const { before, after } = await page.evaluate(() => Reflect.get(window, Symbol.for('host'))())
  for (const name of Object.keys(before)) expect(after[name], name).not.toEqual(before[name])
  await expect(expectHostUntouched(page)).rejects.toThrow('the host’s page')
  await page.reload()
})
