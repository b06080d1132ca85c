export const messages = {
  'cart.check_out': 'Continue to payment',
  'cart.empty_body': 'Add something from the menu and it will show here.',
  'cart.empty_title': 'Your cart is empty',
  'cart.fix_lines': 'Change or remove the marked items to continue.',
  'cart.note': 'Note for the outlet (optional)',
  'cart.note_example': 'For example: no cutlery, please',
  'cart.price_changed': 'The price has changed from {{was}} to {{now}}.',
  'cart.receiving': 'How you get it',
  'cart.remove': 'Remove',
  'cart.remove_body': '{{name}} will be taken out of your cart.',
  'cart.remove_named': 'Remove {{name}}',
  'cart.remove_title': 'Remove this item?',

  'checkout.cash_detail': 'Pay at the counter when you pick up',
  'checkout.edit_cart': 'Edit cart',
  'checkout.method': 'Payment method',
  'checkout.place': 'Place order',
  'checkout.test_mode': 'This shop is in test mode, so the order is not real.',
  'checkout.title': 'Payment',
  'checkout.unconfirmed':
    'We could not confirm your order of {{total}}. It is safe to retry: it will not be placed twice.',
}
