import type { messages as english } from './vouchers-en.ts'

export const messages: typeof english = {
  'voucher.title': 'Voucher',
}
