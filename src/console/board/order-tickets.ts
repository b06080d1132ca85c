import type { WireStaff } from '../../contract/console/shift.ts'
import type { WireTickets } from '../../contract/console/tickets.ts'
import { orderItemDetails, type WireOrder } from '../../contract/shop/orders.ts'
import { formatPhone } from '../../domain/phone-format.ts'
import { toMajor } from '../../domain/money.ts'
import { sumBy } from '../../domain/sum.ts'
import { cashChange } from './cash-change.tsx'
import { nameTime } from './order-time.tsx'
import { sumsOf } from './order-sums.tsx'
import { paymentLabel } from './payment-label.ts'
import { nameFulfilment } from './receiving.tsx'
import type { Tools } from '../context.ts'
import { type MaybeLine, type Ticket, ticketOf, wishesOf } from '../tickets/ticket.ts'
import { describeChangedLine } from './last-change.tsx'
import { totalRowsOf } from './total-rows.ts'

export interface Layout {
  t: Tools['t']
  money: (major: number) => string
  store: WireStaff['store']
  skippedGroupIds: number[]
}

/** A kitchen copy with nothing on it is left out. */
export function orderTickets({ order, copies, groups }: WireTickets, layout: Layout): Ticket[] {
  const { t, skippedGroupIds } = layout
  const { changes } = order
  const hasMoved = order.translogs.some(({ event }) => event === 'move_table')
  // Paper outlives the day on which it was printed, so its times always carry their date.
  const dated = { ...order, server_time: '' }
  const isSkipped = (productId: number | null): boolean =>
    groups.some((each) => each.product_id === productId && skippedGroupIds.includes(each.group_id))

  return copies.flatMap(({ copy, is_reprint: isReprint }) => {
    const marks: MaybeLine[] = [
      isReprint && { text: t('ticket.reprint'), size: 'tall', bold: true, centred: true },
      changes && {
        text: t('change.mark', { revision: changes.length }),
        size: 'tall',
        bold: true,
        centred: true,
      },
      hasMoved && { text: t('round.moved'), size: 'tall', bold: true, centred: true },
      (changes !== undefined || hasMoved) && { text: t('change.replaces'), centred: true },
    ]
    if (copy === 'customer') return customerCopy(dated, marks, layout)
    const items = order.items.flatMap((item) => {
      const parts = item.item_product_combo.filter((part) => !isSkipped(part.id))
      const isMadeHere = item.product_id === null ? parts.length > 0 : !isSkipped(item.product_id)
      return isMadeHere ? { ...item, item_product_combo: parts } : []
    })
    // A station must hear that its only item is off the order.
    const changed = (changes ?? []).map(({ lines }) =>
      lines.filter((line) => !line.product_ids.every(isSkipped)).map(describeChangedLine),
    )
    const isEmpty = items.length === 0 && changed.flat().length === 0
    return isEmpty ? [] : kitchenCopy({ ...dated, items }, { marks, changed }, layout)
  })
}

/** `changed` has the lines of each change, oldest first. */
function kitchenCopy(
  order: WireOrder,
  { marks, changed }: { marks: MaybeLine[]; changed: string[][] },
  { t, store }: Layout,
): Ticket {
  const isUnsold = order.status_mark === 'cancelled' || order.status_mark === 'waiting_for_payment'
  return ticketOf(
    t('ticket.kitchen_title', order),
    [...marks, store.mode === 'test' && { text: t('common.test_mode'), centred: true }, ...heading(order)],
    [...receiving(order, t), order.customer_name],
    ...order.items.map((item): MaybeLine[] => [
      { text: `${item.qty}× ${item.item_name}`, size: 'tall', bold: true },
      { text: orderItemDetails(item).join(', '), size: 'tall' },
      item.refunded_qty > 0 && t('give_refund.refunded_units', item),
      ...wishesOf(item).map((text): MaybeLine => ({ text, size: 'large', bold: true })),
    ]),
    [{ text: order.notes, size: 'large', bold: true }],
    changed.flatMap((lines, index): MaybeLine[] =>
      lines.length > 0 ? [{ text: t('change.mark', { revision: index + 1 }), bold: true }, ...lines] : [],
    ),
    [isUnsold && { text: order.status_desc, size: 'tall', bold: true, centred: true }],
  )
}

function customerCopy(order: WireOrder, marks: MaybeLine[], { t, money, store }: Layout): Ticket {
  const isTaxIncluded = order.is_tax_include === 1
  const row = (text: string, amount: number): MaybeLine => amount !== 0 && { text, amount: money(amount) }
  const state = order.status_mark
  const isUnsold = state === 'cancelled' || state === 'waiting_for_payment'

  return ticketOf(
    t('ticket.title', order),
    [
      ...marks,
      { text: store.name, bold: true, centred: true },
      { text: order.store_name, centred: true },
      store.mode === 'test' && { text: t('common.test_mode'), centred: true },
      ...heading(order),
    ],
    [
      ...receiving(order, t),
      order.customer_name,
      formatPhone(order.customer_phone),
      order.shipping_address,
      order.shipping_note,
      order.shipping_track_no && t('order.waybill', order),
    ],
    order.items.flatMap((item): MaybeLine[] => [
      { text: `${item.qty}× ${item.item_name}`, amount: item.famount, bold: true },
      orderItemDetails(item).join(', '),
      item.refunded_qty > 0 && t('give_refund.refunded_units', item),
      ...wishesOf(item).map((text) => `> ${text}`),
    ]),
    [order.notes],
    [
      ...totalRowsOf(order, t).map(({ label, amount }) => row(label, toMajor(amount, order.currency_id))),
      { text: t('order.total'), amount: order.ftotal_amount, bold: true },
      isTaxIncluded && row(t('report.tax_included'), order.tax_amount),
      row(t('report.row_refunds'), -sumBy(order.credit_notes, ({ amount }) => amount)),
      ...sumsOf(order, t, money),
      cashChange(order, t, money),
    ],
    [
      {
        text: isUnsold ? t(`state.${state}`) : paymentLabel(order, t),
        size: 'tall',
        bold: true,
        centred: true,
      },
    ],
  )
}

function heading(order: WireOrder): MaybeLine[] {
  return [
    { text: order.table_name ?? order.order_no, size: 'large', bold: true, centred: true },
    order.table_name && { text: order.order_no, bold: true, centred: true },
    { text: `${order.forder_date}, ${order.forder_time} ${order.outlet.time_zone_label}`, centred: true },
  ]
}

function receiving(order: WireOrder, t: Tools['t']): MaybeLine[] {
  const time = order.shipping_address && nameTime(order, t)
  return [
    !order.table_name && { text: nameFulfilment(order, t), bold: true },
    time && { text: time, bold: true },
  ]
}
