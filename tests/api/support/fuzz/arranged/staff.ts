import { randomUUID } from 'node:crypto'
import { addPerson } from '../../../../../src/contract/console/team.ts'
import { inviteOwner } from '../../../../../src/server/modules/identity/staff/invites.ts'
import {
  inviteMerchant,
  setSignUpState,
} from '../../../../../src/server/modules/settings/sign-up/admission.ts'
import { connect } from '../../integrations.ts'
import { NEW_PASSWORD } from '../../members.ts'
import { PASSWORD } from '../../shop.ts'
import { type Arrange, type Arrangements, bareShop, newOwner } from './arrangement.ts'

const newEmail = () => `${randomUUID()}@staff.example`

const withPasswordLink: Arrange = async (rig) => {
  const body = { name: 'Dewi', email: newEmail(), role: 'owner' as const, outlet_ids: [], password: PASSWORD }
  const { token } = await (await newOwner(rig)).call(addPerson, { body })
  return { body: { token, password: NEW_PASSWORD } }
}

const withOwnPassword: Arrange = async (_rig, _world, { body }) => ({ body: { ...body, password: PASSWORD } })

export const STAFF: Arrangements = {
  'POST /login': async (rig) => ({ body: { email: (await newOwner(rig)).email, password: PASSWORD } }),
  'POST /team': withOwnPassword,
  'PUT /team/:id': withOwnPassword,
  'POST /team/:id/reset': withOwnPassword,
  'POST /my-stores': async (rig) => ({ from: await newOwner(rig), body: { password: PASSWORD } }),
  async 'POST /my-stores/switch'(rig) {
    const shop = await bareShop(rig)
    return { from: await shop.staff(), body: { store: shop.area, password: PASSWORD, on_own_device: true } }
  },
  async 'POST /new-store'({ server }) {
    const { db } = server.services
    await db.transact((tx) => setSignUpState(tx, 'invited'))
    const invitation = await inviteMerchant(db, server.now)
    const merchant = { name: 'Warung Dewi', email: newEmail(), password: PASSWORD }
    return { body: { ...merchant, time_zone: 'Asia/Makassar', invitation } }
  },
  'POST /link': withPasswordLink,
  'POST /password': withPasswordLink,
  async 'POST /signup'(rig) {
    const { db, clock } = rig.server.services
    const token = await inviteOwner(db, (await bareShop(rig)).store.id, clock())
    return { body: { token, name: 'Dewi', email: newEmail(), password: PASSWORD } }
  },
  async 'DELETE /api-keys/:id'(rig) {
    const from = await newOwner(rig)
    return { from, params: { id: (await connect(from)).keyId } }
  },
}
