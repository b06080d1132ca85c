import { and, eq, isNotNull } from 'drizzle-orm'
import {
  answerTableCall,
  closeSitting,
  getFloor,
  letPhonesIn,
  moveSitting,
  type WireFloor,
} from '../../../contract/console/tables.ts'
import type { Locale } from '../../../domain/locale.ts'
import type { Tx } from '../../platform/db/database.ts'
import { createView } from '../../platform/http/view.ts'
import { type Api, requireTheirOutlet, type StaffMember } from '../identity/index.ts'
import type { Services } from '../services.ts'
import { outletWithId } from '../stores/index.ts'
import { announceSeating } from './announce.ts'
import { answerCalls } from './calls.ts'
import { readFloor } from './floor.ts'
import { closeParty, moveParty } from './move-and-close.ts'
import { lockTheirSitting, lockTheirTable, partyAt, requireTheirTable } from './sittings.ts'
import { diners } from './tables.ts'

interface StaffCall {
  staff: StaffMember
  locale: Locale
}

export function floorRoutes(api: Api, services: Services): void {
  const { db, clock, config } = services

  async function floorOf({ staff, locale }: StaffCall, outletId: number): Promise<{ data: WireFloor }> {
    const view = createView(locale, staff.store.currency, config.publicUrl, clock())
    return { data: await readFloor(db, await outletWithId(db, outletId), view) }
  }

  async function floorAfter(
    call: StaffCall,
    change: (tx: Tx) => Promise<{ outletId: number }>,
  ): Promise<{ data: WireFloor }> {
    return floorOf(call, (await db.transact(change)).outletId)
  }

  api.console(getFloor, async (call) =>
    floorOf(call, (await requireTheirOutlet(db, call.staff, call.query.url_id)).id),
  )

  api.console(moveSitting, (call) =>
    floorAfter(call, async (tx) => {
      const { staff, params, body } = call
      const sitting = await lockTheirSitting(tx, staff, params.id)
      await moveParty(tx, services, staff, sitting, await requireTheirTable(tx, staff, body.table_id))
      return sitting
    }),
  )

  api.console(closeSitting, async (call) => {
    for (;;) {
      const { outletId, outcome } = await db.transact(async (tx) => {
        const sitting = await lockTheirSitting(tx, call.staff, call.params.id)
        return { outletId: sitting.outletId, outcome: await closeParty(tx, services, call.staff, sitting) }
      })
      if (outcome === 'closed') return floorOf(call, outletId)
    }
  })

  api.console(answerTableCall, (call) =>
    floorAfter(call, async (tx) => {
      const { staff, params, body } = call
      const table = await lockTheirTable(tx, staff, params.id)
      await answerCalls(tx, table, { through: body.called_at, isNobodyThere: body.nobody_there }, clock())
      return table
    }),
  )

  api.console(letPhonesIn, (call) =>
    floorAfter(call, async (tx) => {
      const table = await lockTheirTable(tx, call.staff, call.params.id)
      await tx
        .update(diners)
        .set({ refusedAt: null })
        .where(and(eq(diners.tableId, table.id), isNotNull(diners.refusedAt)))
      await announceSeating(tx, table.outletId, (await partyAt(tx, table.id))?.sitting.id ?? null)
      return table
    }),
  )
}
