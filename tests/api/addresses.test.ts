import { expect, test } from 'vitest'
import {
  type AddressBody,
  createAddress,
  deleteAddress,
  getAddress,
  listAddresses,
  updateAddress,
} from '../../src/contract/shop/addresses.ts'
import { getCustomer } from '../../src/contract/shop/auth.ts'
import { MAX_ADDRESSES } from '../../src/domain/places/address.ts'
import { moveAddresses } from '../../src/server/modules/places/addresses/addresses.ts'
import { HOME } from './support/addresses.ts'
import { outcomeOf } from './support/client.ts'
import { useServer } from './support/server.ts'
import { openShop, type Shopper } from './support/shop.ts'

const server = useServer()

const newGuest = async () => (await openShop(server)).guest()

async function add(shopper: Shopper, name: string, changes: AddressBody = {}) {
  return (await shopper.call(createAddress, { body: { ...HOME, name, ...changes } })).data
}

/** The default has a star. */
async function listOf(shopper: Shopper) {
  const { data } = await shopper.call(listAddresses, {
    query: { sort_column: ['is_default'], sort_type: ['desc'] },
  })
  return data.map(({ name, is_default }) => name + '*'.repeat(is_default))
}

test('a guest saves an address and reads it back with the names of its regions', async () => {
  const guest = await newGuest()
  const { id } = await add(guest, ' Rumah ', { address: 'Jl. Melati%  No. 5, RT 03/RW 02' })
  expect((await guest.call(getAddress, { params: { id } })).data).toEqual({
    ...HOME,
    id,
    note: '',
    is_default: 1,
    state_name: 'Daerah Istimewa Yogyakarta',
    city_name: 'Kabupaten Sleman',
    subdistrict_name: 'Depok',
  })
})

test('there is always one default, and it comes first', async () => {
  const guest = await newGuest()
  const home = await add(guest, 'Rumah')
  const office = await add(guest, 'Kantor')
  await add(guest, 'Kos')
  expect(await listOf(guest)).toEqual(['Rumah*', 'Kos', 'Kantor'])

  await guest.call(updateAddress, { params: home, body: { ...home, is_default: 0 } })
  expect(await listOf(guest)).toEqual(['Rumah*', 'Kos', 'Kantor'])
  await guest.call(updateAddress, { params: office, body: { ...office, name: 'Pabrik', is_default: 1 } })
  expect(await listOf(guest)).toEqual(['Pabrik*', 'Kos', 'Rumah'])
  await guest.call(deleteAddress, { params: office })
  expect(await listOf(guest)).toEqual(['Kos*', 'Rumah'])
  expect((await guest.refusal(getAddress, { params: { id: office.id } })).tag).toBe('ADDRESS_NOT_FOUND')
})

test('parallel saves leave one default and stop at the cap', async () => {
  const guest = await newGuest()
  const saves = Array.from({ length: MAX_ADDRESSES + 2 }, () =>
    guest.send(createAddress, { body: { ...HOME, is_default: 1 } }),
  )
  const refusals = (await Promise.all(saves)).map(outcomeOf).filter((outcome) => outcome !== 'ok')
  expect(refusals).toEqual(['TOO_MANY_ADDRESSES', 'TOO_MANY_ADDRESSES'])
  expect(await listOf(guest)).toEqual(['Rumah*', ...Array<string>(MAX_ADDRESSES - 1).fill('Rumah')])
})

test('every missing field is named at once', async () => {
  const { fields } = await (
    await newGuest()
  ).refusal(createAddress, { body: { country_id: 'ID', lat: 0, lon: 0 } })
  expect(fields).toEqual({
    lat: 'Pin your location.',
    address: 'address is required.',
  })
})

test('a pin and one line are an address, in the name of its owner', async () => {
  const guest = await newGuest()
  const { name } = (await guest.call(getCustomer, {})).data
  const body = { address: 'Jl. Melati No. 5', lat: -6.29, lon: 106.81 }
  expect((await guest.call(createAddress, { body })).data).toMatchObject({
    ...body,
    name,
    country_id: 'ID',
    state_id: null,
    postal_code: '',
  })
  expect(await add(guest, 'Kos', { subdistrict_id: null })).toMatchObject({ city_id: HOME.city_id })
})

test.each([
  [{ state_id: null }, 'INVALID_REGION'],
  [{ city_id: null }, 'INVALID_REGION'],
  [{ state_id: 31 }, 'INVALID_REGION'],
  [{ subdistrict_id: 317401 }, 'INVALID_REGION'],
  [{ state_id: 3404, city_id: 340407 }, 'INVALID_REGION'],
  [{ country_id: 'ZZ' }, 'INVALID_REQUEST'],
  [{ lat: 91 }, 'INVALID_REQUEST'],
  [{ postal_code: '123' }, 'INVALID_REQUEST'],
])('%j is refused', async (changes, tag) => {
  expect((await (await newGuest()).refusal(createAddress, { body: { ...HOME, ...changes } })).tag).toBe(tag)
})

test('an address takes emoji and symbols, and a refusal names the character', async () => {
  const guest = await newGuest()
  const address = 'Ruko $ejahtera 🏠 -> pagar hijau'
  expect(await add(guest, 'Toko', { address })).toMatchObject({ address })
  const { message } = await guest.refusal(createAddress, { body: { ...HOME, address: 'Jl. <b>Melati' } })
  expect(message).toBe('address cannot contain "<" (U+003C).')
})

test('an address abroad keeps no Indonesian regions', async () => {
  expect(await add(await newGuest(), 'Hotel', { country_id: 'SG', postal_code: '238801' })).toMatchObject({
    country_id: 'SG',
    state_id: null,
    city_name: null,
  })
})

test("one customer cannot see or touch another's address", async () => {
  const shop = await openShop(server)
  const [owner, other] = [await shop.guest(), await shop.guest()]
  const { id } = await add(owner, 'Rumah')
  for (const endpoint of [getAddress, updateAddress, deleteAddress]) {
    const body = endpoint === updateAddress ? { ...HOME, name: 'Mine' } : undefined
    expect((await other.refusal(endpoint, { params: { id }, body })).tag).toBe('ADDRESS_NOT_FOUND')
  }
  expect([await listOf(owner), await listOf(other)]).toEqual([['Rumah*'], []])
})

test("addresses that move to another customer give way to that customer's default", async () => {
  const shop = await openShop(server)
  const [first, second, third] = [await shop.guest(), await shop.guest(), await shop.guest()]
  async function move(from: Shopper, to: Shopper) {
    const [source, target] = [await from.call(getCustomer, {}), await to.call(getCustomer, {})]
    await server.services.db.transact((tx) => moveAddresses(tx, source.data.id, target.data.id))
  }
  await add(first, 'Kos')
  await add(third, 'Rumah')

  await move(first, second)
  expect([await listOf(first), await listOf(second)]).toEqual([[], ['Kos*']])
  await move(second, third)
  expect(await listOf(third)).toEqual(['Rumah*', 'Kos'])
})
