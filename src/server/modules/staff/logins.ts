import type { CookieSerializeOptions } from '@fastify/cookie'
import { and, eq, gt } from 'drizzle-orm'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { DAY } from '../../../domain/zoned-time.ts'
import { type Db, onlyRow } from '../../db/database.ts'
import type { Services } from '../../services.ts'
import { randomToken, sha256 } from '../../tokens.ts'
import { type OutletName, outletNames } from '../outlets/outlets.ts'
import { stores } from '../stores/tables.ts'
import { staff, staffLogins, staffOutlets } from './tables.ts'

const COOKIE = 'etalase_staff'
const LOGIN_LIFE = 30 * DAY

export interface StaffMember extends Pick<typeof staff.$inferSelect, 'id' | 'name' | 'email' | 'role'> {
  store: typeof stores.$inferSelect
  /** The outlets whose orders they may see and move. */
  outlets: OutletName[]
}

export async function signIn(services: Services, reply: FastifyReply, staffId: number): Promise<StaffMember> {
  const { db, clock } = services
  const token = randomToken()
  await db
    .insert(staffLogins)
    .values({ tokenHash: sha256(token), staffId, expiresAt: new Date(clock() + LOGIN_LIFE) })
  reply.setCookie(COOKIE, token, { ...cookieOptions(services, reply.request), maxAge: LOGIN_LIFE / 1000 })
  return loadMember(db, staffId)
}

export async function signOut(services: Services, reply: FastifyReply): Promise<void> {
  const token = reply.request.cookies[COOKIE]
  if (token) await services.db.delete(staffLogins).where(eq(staffLogins.tokenHash, sha256(token)))
  reply.clearCookie(COOKIE, cookieOptions(services, reply.request))
}

export async function signedInStaff(
  { db, clock }: Services,
  request: FastifyRequest,
): Promise<StaffMember | null> {
  const token = request.cookies[COOKIE]
  if (!token) return null
  const [login] = await db
    .select()
    .from(staffLogins)
    .where(and(eq(staffLogins.tokenHash, sha256(token)), gt(staffLogins.expiresAt, new Date(clock()))))
  return login ? loadMember(db, login.staffId) : null
}

async function loadMember(db: Db, staffId: number): Promise<StaffMember> {
  const member = onlyRow(
    await db
      .select({ id: staff.id, name: staff.name, email: staff.email, role: staff.role, store: stores })
      .from(staff)
      .innerJoin(stores, eq(stores.id, staff.storeId))
      .where(eq(staff.id, staffId)),
  )
  const outlets = await outletNames(db, member.store.id, { retiredToo: true })
  if (member.role === 'owner') return { ...member, outlets }
  const posts = await db.select().from(staffOutlets).where(eq(staffOutlets.staffId, staffId))
  return { ...member, outlets: outlets.filter(({ id }) => posts.some((post) => post.outletId === id)) }
}

function cookieOptions({ config }: Services, request: FastifyRequest): CookieSerializeOptions {
  const secure = request.protocol === 'https' || Boolean(config.publicUrl?.startsWith('https:'))
  return { path: '/api', httpOnly: true, sameSite: 'strict', secure }
}
