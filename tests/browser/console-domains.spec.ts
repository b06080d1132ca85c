import { expect, test } from './support/own-store.ts'
import { violationsOn } from './support/violations.ts'

test('an owner adds a domain, is told what is wrong with its record, and proves it', async ({
  store,
  spareStores,
  page,
}) => {
  await store.open('/settings/sites')
  await page.getByLabel('Domain', { exact: true }).fill('pesan.toko.example')
  await page.getByRole('button', { name: 'Add domain' }).click()
  const claim = page.getByRole('form', { name: 'Verify pesan.toko.example' })
  const name = await claim.getByLabel('TXT record name').inputValue()
  const value = await claim.getByLabel('TXT record value').inputValue()
  async function checkWith(records: string[] | 'failure') {
    spareStores.dns.records.set(name, records)
    await claim.getByRole('button', { name: 'Check' }).click()
  }

  await checkWith([])
  await expect(claim).toContainText('not found yet')
  await checkWith('failure')
  await expect(claim).toContainText('DNS did not answer')
  await checkWith(['something else'])
  await expect(claim).toContainText('its value is different')
  expect(await violationsOn(page)).toEqual([])

  await checkWith([value])
  await expect(page.getByRole('listitem').filter({ hasText: 'pesan.toko.example' })).toContainText('Verified')
  await expect(claim).toBeHidden()
})
