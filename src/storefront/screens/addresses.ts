import { AddressList } from '../features/addresses/address-list.tsx'
import { AddAddress, EditAddress } from '../features/addresses/address-screens.tsx'
import type { Screens } from '../runtime/context.ts'

export const screens: Screens = { address: AddressList, add_address: AddAddress, detail_address: EditAddress }

export const css = Object.values(
  import.meta.glob<string>(['../features/addresses/*.module.css', '../../ui/map/*.module.css'], {
    query: '?inline',
    import: 'default',
    eager: true,
  }),
).join('')
