import { and, desc, eq } from 'drizzle-orm'
import {
  createVoucher,
  deleteVoucher,
  endVoucher,
  getVoucherForm,
  listVoucherForms,
  updateVoucher,
  type VoucherForm,
} from '../../../../contract/console/promotions.ts'
import { type Db, onlyRow, type Tx } from '../../../platform/db/database.ts'
import { everyWord, foundIn } from '../../../platform/db/matching.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { pageFrom, pageMeta } from '../../../platform/http/paging.ts'
import { requireUnchanged } from '../../../platform/http/versions.ts'
import { lockCatalog } from '../../catalog/index.ts'
import { type Api, recordActivity, type StaffMember } from '../../identity/index.ts'
import { newestOrderWithVoucher } from '../../orders/index.ts'
import type { Services } from '../../services.ts'
import { lockVoucher } from './apply-voucher.ts'
import { vouchers } from './tables.ts'
import { checkVoucher, oldCodesAfter, toVoucherColumns, toVoucherForms } from './voucher-form.ts'
import { noteGuestVouchers, type Voucher } from './vouchers.ts'

export function voucherConsoleRoutes(api: Api, { db, clock }: Services): void {
  const formOf = async (on: Db, voucher: Voucher, { store }: StaffMember): Promise<VoucherForm> =>
    onlyRow(await toVoucherForms(on, [voucher], store, clock()))

  api.console(listVoucherForms, async ({ staff: { store }, query }) => {
    const page = pageFrom(query)
    const where = and(
      eq(vouchers.storeId, store.id),
      everyWord(query.search, (word) => foundIn(word, vouchers.title, vouchers.code)),
    )
    const rows = await db
      .select()
      .from(vouchers)
      .where(where)
      .orderBy(vouchers.ended, desc(vouchers.id))
      .limit(page.size)
      .offset(page.offset)
    return {
      data: await toVoucherForms(db, rows, store, clock()),
      meta: pageMeta(page, await db.$count(vouchers, where)),
    }
  })

  api.console(getVoucherForm, async ({ staff, params }) => ({
    data: await formOf(db, await requireVoucher(db, staff, params.id), staff),
  }))

  api.console(createVoucher, ({ staff, body, once }) =>
    once(async (tx) => {
      const { id: storeId, currency } = staff.store
      const columns = toVoucherColumns(body, currency)
      // So that two vouchers cannot take one code at once, and what it names cannot go meanwhile.
      await lockCatalog(tx, storeId)
      await checkVoucher(tx, storeId, columns)
      const row = { ...columns, storeId }
      const voucher = onlyRow(await tx.insert(vouchers).values(row).returning())
      await noteGuestVouchers(tx, storeId)
      const action = { en: `Added the voucher ${voucher.code}`, id: `Menambah voucher ${voucher.code}` }
      await recordActivity(tx, staff, action, clock())
      return { data: await formOf(tx, voucher, staff) }
    }),
  )

  api.console(updateVoucher, ({ staff, params, body, once }) =>
    once(async (tx) => {
      const before = await lockOwnVoucher(tx, staff, params.id)
      const typed = toVoucherColumns(body, staff.store.currency, before)
      const columns = { ...typed, oldCodes: oldCodesAfter(before, typed.code, body.stop_codes) }
      requireUnchanged(await formOf(tx, before, staff), body)
      await checkVoucher(tx, staff.store.id, columns, before)
      const isRelimited =
        columns.usageLimit !== before.usageLimit ||
        columns.perCustomerLimit !== before.perCustomerLimit ||
        columns.forGuests !== before.forGuests
      await tx
        .update(vouchers)
        .set({ ...columns, ...(isRelimited && { limitedAfterOrder: newestOrderWithVoucher(before.id) }) })
        .where(eq(vouchers.id, before.id))
      await noteGuestVouchers(tx, staff.store.id)
      const action = { en: `Changed the voucher ${columns.code}`, id: `Mengubah voucher ${columns.code}` }
      await recordActivity(tx, staff, action, clock())
      return { data: await formOf(tx, { ...before, ...columns }, staff) }
    }),
  )

  api.console(endVoucher, ({ staff, params, body: { ended } }) =>
    db.transact(async (tx) => {
      const voucher = await lockOwnVoucher(tx, staff, params.id)
      if (ended !== voucher.ended) {
        await tx.update(vouchers).set({ ended }).where(eq(vouchers.id, voucher.id))
        await noteGuestVouchers(tx, staff.store.id)
        const action = ended
          ? { en: `Ended the voucher ${voucher.code}`, id: `Mengakhiri voucher ${voucher.code}` }
          : {
              en: `Restarted the voucher ${voucher.code}`,
              id: `Mengaktifkan kembali voucher ${voucher.code}`,
            }
        await recordActivity(tx, staff, action, clock())
      }
      return { data: await formOf(tx, { ...voucher, ended }, staff) }
    }),
  )

  api.console(deleteVoucher, ({ staff, params }) =>
    db.transact(async (tx) => {
      const { id, code, uses } = await formOf(tx, await lockOwnVoucher(tx, staff, params.id), staff)
      if (uses > 0) {
        throw new ApiError('IN_USE', {
          en: `${code} has been used, so it is kept. End it instead.`,
          id: `${code} sudah pernah dipakai, jadi tetap disimpan. Akhiri saja voucher ini.`,
        })
      }
      await tx.delete(vouchers).where(eq(vouchers.id, id))
      await noteGuestVouchers(tx, staff.store.id)
      const action = { en: `Deleted the voucher ${code}`, id: `Menghapus voucher ${code}` }
      await recordActivity(tx, staff, action, clock())
      return {}
    }),
  )
}

async function requireVoucher(db: Db, { store }: StaffMember, id: number): Promise<Voucher> {
  const [voucher] = await db
    .select()
    .from(vouchers)
    .where(and(eq(vouchers.storeId, store.id), eq(vouchers.id, id)))
  if (!voucher) throw new ApiError('VOUCHER_NOT_FOUND')
  return voucher
}

async function lockOwnVoucher(tx: Tx, staff: StaffMember, id: number): Promise<Voucher> {
  await lockCatalog(tx, staff.store.id)
  await lockVoucher(tx, id)
  return requireVoucher(tx, staff, id)
}
