import { customerLogin } from '../../../contract/shop/auth.ts'
import { updateProfile } from '../../../contract/shop/profile.ts'
import { type AddressDraft, addressFaults, tidyAddress } from '../../../domain/places/address.ts'
import { type Address, addressesQuery, saveAddress } from '../../entities/address/address-api.ts'
import { saveChoices } from '../../entities/checkout/checkout-choices.ts'
import {
  openTypedAddress,
  openTypedContact,
  type TypedAddress,
  type TypedContact,
} from '../../entities/checkout/typed-details.ts'
import { openUnanswered } from '../../entities/checkout/unanswered-order.ts'
import type { Shop } from '../../runtime/shop.ts'

// The steps before an order is sent. Each can be taken again after a lost reply, and then does nothing twice.

type Parts = Pick<Shop, 'api' | 'session' | 'storage' | 'queries'>

/** Makes a visitor a guest, or corrects a guest's details. A guest stays the same one, as their orders and keys are theirs alone. */
export async function saveContact(
  { api, session, storage }: Parts,
  { name, phone }: TypedContact,
): Promise<void> {
  const roleNow = (): string => {
    // Another tab may have signed in.
    storage.sync()
    return session.$role.get()
  }
  if (roleNow() === 'visitor') {
    const { data } = await api.call(customerLogin, {
      body: { is_guest: 1, guest_name: name, guest_phone: phone },
    })
    if (roleNow() === 'visitor') session.signIn(data)
  } else if (roleNow() === 'guest') {
    session.updateCustomer((await api.call(updateProfile, { body: { name, guest_phone: phone } })).data)
  }
  // It stays on the device, for when the login has ended.
  openTypedContact(storage).write({ name, phone, replaces: null })
}

/** Saves the typed address among the customer's, and selects it. */
export async function saveTypedAddress(
  { api, session, storage, queries }: Parts,
  typed: TypedAddress,
  add: (draft: AddressDraft) => Promise<Address>,
): Promise<number> {
  const tidied = tidyAddress(typed)
  // Half a postal code played no part in the price.
  const draft = addressFaults(tidied).postalCode ? { ...tidied, postalCode: '' } : tidied
  const query = addressesQuery(api, session.$customer.get()?.id ?? 0)
  const { data: known = [], error } = await queries.ensure(query, 0)
  if (error) throw error

  const placeOf = ({ point, address }: AddressDraft): string =>
    JSON.stringify([point?.lat, point?.lon, address])
  // An unanswered order may have gone to the address as it was. Under a new id, the shopper is told if so.
  const { drafts = [], doubtful = [] } = openUnanswered(storage).read() ?? {}
  const wasSent = [...drafts, ...doubtful].some(({ body }) => body.shipping_address_id === typed.id)
  const same =
    known.find((each) => each.id === typed.id && !wasSent) ??
    known.find((each) => placeOf(each) === placeOf(draft))
  const saved = same ? await saveAddress(api, { ...draft, name: same.name }, same.id) : await add(draft)
  queries.put(query, same ? known.map((each) => (each === same ? saved : each)) : [...known, saved])
  saveChoices(storage, { addressId: saved.id })
  openTypedAddress(storage).write(null)
  return saved.id
}
