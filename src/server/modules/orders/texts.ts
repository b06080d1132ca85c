import type { OrderState } from '../../../domain/orders/order-states.ts'
import type { Localized } from '../../platform/text/localized.ts'
import type { OrderLog, OrderRow } from './find-orders.ts'

export const STATE_TEXTS: Record<OrderState, Localized> = {
  waiting_for_payment: { en: 'Waiting for payment', id: 'Menunggu pembayaran' },
  waiting_confirmation_resto: { en: 'Waiting for confirmation', id: 'Menunggu konfirmasi' },
  processed: { en: 'Being prepared', id: 'Sedang disiapkan' },
  ready_to_pickup: { en: 'Ready for pick-up', id: 'Siap diambil' },
  ready_to_serve: { en: 'Ready to serve', id: 'Siap disajikan' },
  shipping: { en: 'On its way', id: 'Sedang diantar' },
  picked_up: { en: 'Picked up', id: 'Sudah diambil' },
  served: { en: 'Served', id: 'Sudah disajikan' },
  shipped: { en: 'Delivered', id: 'Sudah sampai' },
  completed: { en: 'Completed', id: 'Selesai' },
  cancelled: { en: 'Cancelled', id: 'Dibatalkan' },
}

/** In place of "Being prepared", for an order that nobody has started. */
export const SCHEDULED: Localized = { en: 'Scheduled', id: 'Terjadwal' }

export const EVENT_TEXTS: Record<OrderLog['event'], Localized> = {
  place: { en: 'Order placed', id: 'Pesanan dibuat' },
  pay: { en: 'Payment received', id: 'Pembayaran diterima' },
  pay_deposit: { en: 'Deposit received', id: 'DP diterima' },
  defer_payment: { en: 'The rest is to be paid at hand-over', id: 'Sisanya dibayar saat pesanan diserahkan' },
  take_cash: { en: 'Paid in cash', id: 'Dibayar tunai' },
  replace: {
    en: 'Cancelled: the bill is settled in another way',
    id: 'Dibatalkan karena tagihan diselesaikan dengan cara lain',
  },
  move_table: { en: 'Moved to another table', id: 'Pindah meja' },
  bill_paid: { en: "Paid with the table's bill", id: 'Dibayar lewat tagihan meja' },
  write_off: { en: 'Written off as unpaid', id: 'Dihapusbukukan karena tidak dibayar' },
  change_to_cash: { en: 'Payment changed to cash', id: 'Pembayaran diganti ke tunai' },
  expire: { en: 'Cancelled: not paid in time', id: 'Dibatalkan karena melewati batas pembayaran' },
  withdraw: { en: 'Cancelled by the customer', id: 'Dibatalkan oleh pembeli' },
  accept: { en: 'Order accepted', id: 'Pesanan diterima outlet' },
  reject: { en: 'Declined by the outlet', id: 'Pesanan ditolak outlet' },
  clear: { en: 'Cancelled by the outlet as unpaid', id: 'Dibatalkan outlet karena belum dibayar' },
  go_unanswered: {
    en: 'Cancelled: the outlet did not answer',
    id: 'Dibatalkan karena outlet tidak merespons',
  },
  ready: { en: 'Ready for pick-up', id: 'Pesanan siap diambil' },
  dispatch: { en: 'Sent out', id: 'Pesanan dikirim' },
  hand_over: { en: 'Handed over', id: 'Pesanan diserahkan' },
  complete: { en: 'Order completed', id: 'Pesanan selesai' },
  cancel: { en: 'Cancelled by the outlet', id: 'Dibatalkan oleh outlet' },
  claim: { en: 'Said to be paid', id: 'Pembeli menyatakan sudah bayar' },
  receive: { en: 'Money confirmed', id: 'Dana dikonfirmasi' },
  deny_claim: { en: 'Money not received', id: 'Dana belum masuk' },
  reverse: {
    en: 'Cancelled: the payment was taken back',
    id: 'Dibatalkan karena pembayarannya ditarik kembali',
  },
  take_back: { en: 'Money taken back at the gateway', id: 'Dana ditarik kembali di gateway' },
  see_take_back: { en: 'Saw that money was taken back', id: 'Penarikan dana sudah dilihat' },
  undo: { en: 'A step was undone', id: 'Satu langkah diurungkan' },
  start: { en: 'Started', id: 'Mulai disiapkan' },
  reschedule: { en: 'The outlet moved the time', id: 'Jadwal diubah oleh outlet' },
  change: { en: 'The outlet changed the order', id: 'Pesanan diubah oleh outlet' },
  rebook: { en: 'Courier booked again', id: 'Kurir dipesan ulang' },
  waybill: { en: 'Waybill entered', id: 'Nomor resi diisi' },
  rider: { en: 'Handed to a rider', id: 'Diserahkan ke kurir toko' },
  no_rider: { en: 'Taken back from the rider', id: 'Ditarik dari kurir toko' },
  credit: { en: 'Refund given', id: 'Refund diberikan' },
  refund: { en: 'Refunded by hand', id: 'Dana dikembalikan manual' },
  retry_refund: { en: 'Refund sent to the gateway again', id: 'Pengembalian dana diajukan ulang ke gateway' },
}

/** At a table, the events that it shares with a pick-up are named after where they lead. */
export function logText({ event, state }: Pick<OrderLog, 'event' | 'state'>): Localized {
  const isAtTable =
    (event === 'ready' && state === 'ready_to_serve') || (event === 'hand_over' && state === 'served')
  return isAtTable ? STATE_TEXTS[state] : EVENT_TEXTS[event]
}

export function whyNotCancellable({ state, paidAt, partPaid, claimedAt }: OrderRow): Localized {
  if (state === 'cancelled')
    return { en: 'This order has already been cancelled.', id: 'Pesanan ini sudah dibatalkan.' }
  if (claimedAt && !paidAt) {
    return {
      en: 'The outlet is checking your payment, so the order cannot be cancelled now. Please contact the outlet.',
      id: 'Outlet sedang mengecek pembayaranmu, jadi pesanan belum bisa dibatalkan. Silakan hubungi outlet.',
    }
  }
  const cause = paidAt
    ? { en: 'has been paid', id: 'sudah dibayar' }
    : partPaid > 0
      ? { en: 'has been partly paid', id: 'sudah dibayar sebagian' }
      : { en: 'has been accepted by the outlet', id: 'sudah diterima outlet' }
  return {
    en: `This order ${cause.en}, so it can no longer be cancelled here. Please contact the outlet.`,
    id: `Pesanan ini ${cause.id}, jadi tidak bisa dibatalkan di sini. Silakan hubungi outlet.`,
  }
}

export const SYSTEM_NAME: Localized = { en: 'System', id: 'Sistem' }
