export const messages = {
  'common.to_menu': 'Back to the menu',

  'terms.none': 'This outlet has no terms to show',

  'about.contact': 'Contact',
  'about.email': 'Email',
  'about.outlets': 'Our outlets',
  'about.phone': 'Phone',

  'product.add': 'Add {{quantity}}',
  'product.buy_now': 'Buy now',
  'product.in_cart': '{{held}} in your cart',
  'product.max_purchase': 'Max. {{limit}} per order',
  'product.min_purchase': 'Min. {{limit}} per order',
  'product.next_photo': 'Next photo',
  'product.not_found_body': 'This outlet does not sell it, or no longer does.',
  'product.note': 'Note (optional)',
  'product.note_example': 'Anything we should know?',
  'product.photo': '{{name}}, photo {{number}} of {{total}}',
  'product.previous_photo': 'Previous photo',
  'product.related': 'You may also like',
  'product.variant': 'Variant',

  'suggestions.add': 'Add',
  'suggestions.add_named': 'Add {{name}} to this order',
  'suggestions.choose': 'Choose',
  'suggestions.choose_named': 'Choose {{name}}',
  'suggestions.title': 'Goes well with this',

  'addon.at_least': 'Choose {{min}} or more',
  'addon.between': 'Choose {{min}} to {{max}}',
  'addon.exactly': 'Choose {{min}}',
  'addon.optional': 'Optional',
  'addon.up_to': 'Optional, up to {{max}}',

  'combo.limited_stock': 'Stock is limited: a combo lasts as long as each of its items does.',
  'combo.products': 'Products in this combo',
  'combo.swap': 'Swap',
  'combo.swap_named': 'Swap {{name}}',
  'combo.swap_title': 'Swap for',

  'quantity.title': 'Quantity',
}
