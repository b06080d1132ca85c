import type { messages as english } from './addresses-en.ts'

export const messages: typeof english = {
  'address.list_title': 'Alamat pengiriman',
}
