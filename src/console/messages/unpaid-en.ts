export const messages = {
  'unpaid.about':
    'Orders from guests who have not paid, grouped by the network that they came from. Real shoppers on one Wi-Fi share a network too, so tick only the false ones.',
  'unpaid.alert_one':
    '{{name}} has {{count}} unusual unpaid order from a guest. It is not accepted automatically.',
  'unpaid.alert_other':
    '{{name}} has {{count}} unusual unpaid orders from guests. They are not accepted automatically.',
  'unpaid.alert_blocking': 'Some guests are blocked from ordering for cash at {{name}}.',
  'unpaid.all_guests': 'All guests',
  'unpaid.ask_one': 'Cancel {{count}} order?',
  'unpaid.ask_other': 'Cancel {{count}} orders?',
  'unpaid.ask_yes': 'Clear and block',
  'unpaid.blocks': 'Blocked',
  'unpaid.blocks_about':
    'These guests cannot order for cash here, or pay your own QRIS or account. They can still pay through a gateway, or log in.',
  'unpaid.blocks_everyone':
    'This cannot be undone. For {{hours}} hours no guest can order for cash here, or pay your own QRIS or account. They can still pay through a gateway, or log in.',
  'unpaid.blocks_networks':
    'This cannot be undone. For {{hours}} hours, guests on the same networks cannot order for cash here, or pay your own QRIS or account. They can still pay through a gateway, or log in.',
  'unpaid.blocks_nobody':
    'This cannot be undone. The network is not known, so nobody is blocked unless you block all guests.',
  'unpaid.choose': 'Tick the orders to clear',
  'unpaid.clear_one': 'Clear {{count}} order and block',
  'unpaid.clear_other': 'Clear {{count}} orders and block',
  'unpaid.cleared_one': '{{count}} order cleared',
  'unpaid.cleared_other': '{{count}} orders cleared',
  'unpaid.every_guest': 'Block cash orders from all guests',
  'unpaid.every_guest_hint': 'For when false orders keep coming from new networks',
  'unpaid.kept_one': '{{count}} order was left alone, because it has been paid or has moved on.',
  'unpaid.kept_other': '{{count}} orders were left alone, because they have been paid or have moved on.',
  'unpaid.lift': 'Lift',
  'unpaid.lift_all': 'Lift all blocks',
  'unpaid.lift_named': 'Lift the block: {{name}}',
  'unpaid.lifted': 'Block lifted',
  'unpaid.more': 'These are the newest {{limit}}. Clear them to see the rest.',
  'unpaid.network': '{{total}} orders from one network',
  'unpaid.network_of': 'The network of order {{order_no}}',
  'unpaid.none': 'No unpaid orders from guests',
  'unpaid.none_body': 'If somebody floods the outlet with false orders, clear them here.',
  'unpaid.refresh': 'Refresh',
  'unpaid.review': 'Review',
  'unpaid.select_all': 'Select all',
  'unpaid.select_none': 'Select none',
  'unpaid.title': 'Unpaid',
  'unpaid.units_one': '{{count}} item',
  'unpaid.units_other': '{{count}} items',
  'unpaid.unknown_network': '{{total}} orders from an unknown network',
  'unpaid.until': 'Until {{time}}',
}
