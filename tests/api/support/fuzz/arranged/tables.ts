import { ON_THE_BILL } from '../../bills.ts'
import { openRoom, sitDown, tableOnFloor } from '../../tables.ts'
import type { Rig } from '../rig.ts'
import type { Draft } from '../sound-request.ts'
import { type Arrange, type Arrangements, newestOf } from './arrangement.ts'

/** A party that has been served and has paid, with a free table beside it. */
async function withParty({ server }: Rig) {
  const shop = await openRoom(server)
  const [diner, staff] = [await sitDown(shop), await shop.staff()]
  await staff.move(await diner.round([await shop.line('Americano')]), 'accept', 'ready', 'hand_over')
  return {
    diner,
    staff,
    sitting: (await tableOnFloor(staff)).sitting!,
    free: await tableOnFloor(staff, 'Meja 2'),
  }
}

/** A party that owes Rp 15.000. */
function withBill(by: 'diner' | 'staff', bodyOf: (roundId: number) => Draft['body']): Arrange {
  return async ({ server }) => {
    const shop = await openRoom(server, { billsAtEnd: true })
    const [diner, staff] = [await sitDown(shop), await shop.staff()]
    const round = await staff.move(await diner.round([await shop.line('Americano')], ON_THE_BILL), 'accept')
    const { id } = (await tableOnFloor(staff)).sitting!
    const caller =
      by === 'diner' ? { from: diner, params: { pass: diner.pass } } : { from: staff, params: { id } }
    return { ...caller, body: bodyOf(round.id) }
  }
}

function asDiner(bodyOf: (pass: string, pin: string) => Draft['body'] = () => undefined): Arrange {
  return async (rig) => {
    const { diner, sitting } = await withParty(rig)
    return { from: diner, params: { pass: diner.pass }, body: bodyOf(diner.pass, sitting.pin) }
  }
}

export const TABLES: Arrangements = {
  'POST /tables/scan': asDiner((pass) => ({ code: 'meja-1', table_pass: pass })),
  'GET /tables/visits/:pass': asDiner(),
  'POST /tables/visits/:pass/login': asDiner(),
  'POST /tables/visits/:pass/call': asDiner(() => ({ reason: 'bill' })),
  'POST /tables/visits/:pass/pin': asDiner((_, pin) => ({ pin })),
  'POST /live/table': asDiner((pass) => ({ socket_id: '1.1', table_pass: pass })),
  'GET /tables/visits/:pass/bill': asDiner(),
  'POST /tables/visits/:pass/bill/payments': withBill('diner', () => ({
    total: 15_000,
    payment: { payment_mode_id: 2 },
    replaces: null,
  })),
  'POST /sittings/:id/bill/settlement': withBill('staff', () => ({ method: 'CD', total: 15_000 })),
  'POST /sittings/:id/bill/write-off': withBill('staff', (id) => ({ order_ids: [id], reason: 'Left' })),
  async 'POST /sittings/:id/move'(rig) {
    const { staff, sitting, free } = await withParty(rig)
    return { from: staff, params: { id: sitting.id }, body: { table_id: free.id } }
  },
  async 'POST /sittings/:id/close'(rig) {
    const { staff, sitting } = await withParty(rig)
    return { from: staff, params: { id: sitting.id } }
  },
  'DELETE /tables/:id': newestOf('dining_tables'),
}
