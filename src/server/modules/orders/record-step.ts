import type { StaffEvent } from '../../../contract/console/shift.ts'
import type { Tx } from '../../platform/db/database.ts'
import type { Localized } from '../../platform/text/localized.ts'
import { recordActivity, type StaffActor } from '../identity/index.ts'
import type { Order, OrderRow } from './find-orders.ts'
import type { SideStep } from './steps.ts'
import { orderLogs } from './tables.ts'

type StaffSideStep = Exclude<SideStep, 'claim' | 'take_back' | 'move_table' | 'bill_paid'>
type Activity = StaffEvent | StaffSideStep | 'waive' | 'take_cash' | 'place' | 'renew_link'

const ACTIONS: Record<Activity, Localized> = {
  place: { en: 'Took', id: 'Mencatat' },
  renew_link: { en: 'Replaced the link of', id: 'Mengganti tautan' },
  accept: { en: 'Accepted', id: 'Menerima' },
  reject: { en: 'Rejected', id: 'Menolak' },
  ready: { en: 'Marked ready', id: 'Menandai siap' },
  dispatch: { en: 'Dispatched', id: 'Mengirim' },
  hand_over: { en: 'Handed over', id: 'Menyerahkan' },
  complete: { en: 'Completed', id: 'Menyelesaikan' },
  cancel: { en: 'Cancelled', id: 'Membatalkan' },
  undo: { en: 'Undid the last step of', id: 'Mengurungkan langkah terakhir' },
  start: { en: 'Started', id: 'Mulai menyiapkan' },
  reschedule: { en: 'Moved the time of', id: 'Mengubah jadwal' },
  change: { en: 'Changed', id: 'Mengubah' },
  rebook: { en: 'Booked a courier again for', id: 'Memesan ulang kurir untuk' },
  waybill: { en: 'Entered a waybill for', id: 'Mengisi nomor resi untuk' },
  rider: { en: 'Named a rider for', id: 'Menunjuk kurir toko untuk' },
  no_rider: { en: 'Took the rider off', id: 'Melepas kurir toko dari' },
  credit: { en: 'Gave a refund on', id: 'Memberikan refund untuk' },
  refund: { en: 'Recorded a refund by hand for', id: 'Mencatat pengembalian dana manual untuk' },
  receive: { en: 'Confirmed money for', id: 'Mengonfirmasi dana untuk' },
  waive: { en: 'Let go a shortfall on', id: 'Mengikhlaskan kekurangan bayar' },
  take_cash: { en: 'Took cash for', id: 'Menerima tunai untuk' },
  write_off: { en: 'Wrote off', id: 'Menghapusbukukan' },
  deny_claim: { en: 'Found no money for', id: 'Menyatakan dana belum masuk untuk' },
  see_take_back: { en: 'Saw that money was taken back on', id: 'Melihat penarikan dana pada' },
  retry_refund: {
    en: 'Asked the gateway again to refund',
    id: 'Meminta ulang pengembalian dana lewat gateway untuk',
  },
}

interface Step<Name> {
  step: Name
  order: Order
  staff: StaffActor
  /** Such as a reason, a waybill or an amount. */
  detail?: string
  /** Of the step that is undone. */
  stepId?: string
}

export function recordOrderActivity(
  tx: Tx,
  { step, order: { number, outlet }, staff, detail }: Step<Activity>,
  now: number,
): Promise<void> {
  const tail = detail ? `: ${detail}` : ''
  const action = {
    en: `${ACTIONS[step].en} order ${number} at ${outlet.name}${tail}`,
    id: `${ACTIONS[step].id} pesanan ${number} di ${outlet.name}${tail}`,
  }
  return recordActivity(tx, staff, action, now)
}

/** In the order's own history too, which `recordOrderEvent` writes only for a change of state. The order must be locked. */
export async function recordSideStep(tx: Tx, taken: Step<StaffSideStep>, now: number): Promise<void> {
  const { step: event, order, staff, stepId } = taken
  await tx.insert(orderLogs).values({
    orderId: order.id,
    event,
    state: order.state,
    actor: 'staff',
    staffId: staff.id,
    staffName: staff.name,
    stepId,
    at: new Date(now),
  })
  await recordOrderActivity(tx, taken, now)
}

/** The gateway returned some of the order's money by itself. The order must be locked. */
export async function recordTakeBack(tx: Tx, { id: orderId, state }: OrderRow, now: number): Promise<void> {
  await tx
    .insert(orderLogs)
    .values({ orderId, event: 'take_back', state, actor: 'system', at: new Date(now) })
}
