export const messages = {
  'voucher.title': 'Vouchers',
}
