export const messages = {
  'address.list_title': 'Shipping addresses',
}
