import { computed, type ReadableAtom } from 'nanostores'
import { enums, type Infer, is, nullable, number, string, type } from 'superstruct'
import { ApiError, hasTag } from '../../../contract/api-error.ts'
import {
  logout,
  refreshTokens,
  visitorLogin,
  type WireCustomer,
  type WireTokens,
} from '../../../contract/shop/auth.ts'
import type { Endpoint, ReplyOf, RequestOf } from '../../../contract/endpoint.ts'
import type { Role } from '../../runtime/events.ts'
import type { Platform } from '../../runtime/platform.ts'
import type { Storage } from '../../runtime/storage.ts'
import type { Call } from '../../runtime/store.ts'

const REFRESH_MARGIN_MS = 30_000

const Login = type({
  accessToken: string(),
  refreshToken: string(),
  /** On this device's clock, so a clock that is set wrongly does no harm. */
  expiresAt: number(),
  role: enums(['guest', 'member']),
  customer: type({
    id: number(),
    name: string(),
    phone: string(),
    email: nullable(string()),
    photoUrl: nullable(string()),
  }),
})
type Login = Infer<typeof Login>
export type Customer = Login['customer']

export type Send = <Call extends Endpoint>(
  endpoint: Call,
  request: RequestOf<Call>,
  token?: string,
) => Promise<ReplyOf<Call>>

declare module '../../runtime/shop.ts' {
  interface Shop {
    session: Session
  }
}

export interface Session {
  $role: ReadableAtom<Role>
  $customer: ReadableAtom<Customer | null>
  /** Makes a call with the token that it needs, renewed if need be. */
  call: Call
  signIn: (tokens: WireTokens) => void
  /** Ignored if that customer is no longer the one signed in. */
  updateCustomer: (customer: WireCustomer) => void
  /** For a login that the server has already ended. */
  forget: () => void
  signOut: () => Promise<void>
}

export function createSession(send: Send, storage: Storage, platform: Platform, lockName: string): Session {
  const saved = storage.open('auth', (data): Login | null => (is(data, Login) ? data : null))
  let visitor: Promise<{ accessToken: string; expiresAt: number }> | undefined
  let renewal: Promise<string | null> | undefined

  const expiryOf = (tokens: WireTokens): number => platform.now() + tokens.expires_in * 1000
  const isFresh = (token: { expiresAt: number }): boolean =>
    token.expiresAt - platform.now() > REFRESH_MARGIN_MS

  function keep(tokens: WireTokens): string {
    if (!tokens.customer || !tokens.refresh_token) throw new ApiError('BAD_REPLY')

    saved.write({
      accessToken: tokens.access_token,
      refreshToken: tokens.refresh_token,
      expiresAt: expiryOf(tokens),
      role: tokens.auth_by === 'BASIC' ? 'member' : 'guest',
      customer: toCustomer(tokens.customer),
    })
    return tokens.access_token
  }

  async function visitorToken(refused?: string): Promise<string> {
    const known = await visitor?.catch(() => undefined)
    if (known && isFresh(known) && known.accessToken !== refused) return known.accessToken
    visitor = send(visitorLogin, {}).then(({ data }) => ({
      accessToken: data.access_token,
      expiresAt: expiryOf(data),
    }))
    return (await visitor).accessToken
  }

  /** Null when the login is over. A server that cannot be reached does not end it. */
  async function renew(staleToken: string): Promise<string | null> {
    const login = saved.read()
    if (login?.accessToken !== staleToken) return login?.accessToken ?? null
    try {
      const body = { grant_type: 'refresh_token', refresh_token: login.refreshToken } as const
      const { data } = await send(refreshTokens, { body })
      // The shopper may have signed out while the reply was on its way.
      return saved.read()?.accessToken === staleToken ? keep(data) : (saved.read()?.accessToken ?? null)
    } catch (error) {
      if (!(error instanceof ApiError) || (error.status !== 401 && error.status !== 302)) throw error
      saved.write(null)
      return null
    }
  }

  async function tokenFor(endpoint: Endpoint, refused?: string): Promise<string> {
    const login = saved.read()
    if (login && isFresh(login) && login.accessToken !== refused) return login.accessToken
    if (login) {
      renewal ??= platform
        .exclusively(lockName, () => renew(login.accessToken))
        .finally(() => (renewal = undefined))
      const token = await renewal
      if (token) return token
    }
    if (endpoint.access !== 'token') throw new ApiError('SIGN_IN_AGAIN', 401)
    return visitorToken(refused)
  }

  const callWithToken: Call = async (endpoint, request) => {
    if (endpoint.access === 'public') return send(endpoint, request)
    const token = await tokenFor(endpoint)
    try {
      return await send(endpoint, request, token)
    } catch (error) {
      if (!hasTag(error, 'TOKEN_EXPIRED', 'TOKEN_INVALID')) throw error
      return send(endpoint, request, await tokenFor(endpoint, token))
    }
  }

  const call: Call = async (endpoint, request) => {
    try {
      return await callWithToken(endpoint, request)
    } catch (error) {
      if (error instanceof ApiError && error.status === 302) {
        saved.write(null)
        if (error.redirectUrl?.startsWith('https://')) platform.leaveFor?.(error.redirectUrl)
      }
      throw error
    }
  }

  return {
    $role: computed(saved.$value, (login): Role => login?.role ?? 'visitor'),
    $customer: computed(saved.$value, (login) => login?.customer ?? null),
    call,
    signIn: keep,
    updateCustomer(customer) {
      const login = saved.read()
      if (login?.customer.id === customer.id) saved.write({ ...login, customer: toCustomer(customer) })
    },
    forget: () => saved.write(null),
    async signOut() {
      // The device forgets the login whether or not the server hears of it.
      await call(logout, {}).catch(() => undefined)
      saved.write(null)
    },
  }
}

function toCustomer({ id, name, phone, email, photo_md: photoUrl }: WireCustomer): Customer {
  return { id, name, phone, email, photoUrl }
}
