export const messages = {
  'result.earlier_order':
    'Your earlier attempt had gone through, and this is that order. Changes that you made since have not been ordered.',
  'result.failed': 'Order Failed!',
  'result.see_order': 'Order detail',
  'result.success': 'Order placed',
  'result.success_body': 'Your order will be processed. Show its number and pay {{total}} at the counter.',
  'result.title': 'Your order',
}
