import type { Readable } from 'node:stream'
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions as FastifyRoute } from 'fastify'
import { CONSOLE_HEADER, STORE_HEADER } from '../../../contract/console/shift.ts'
import { type Endpoint, PARTNER_API, type ReplyOf, type RequestOf } from '../../../contract/endpoint.ts'
import { isLocale, type Locale, LOCALES } from '../../../domain/locale.ts'
import { type OrderLink, readLinkToken } from '../../../domain/orders/order-link.ts'
import type { Role } from '../../../domain/roles.ts'
import { nowServing } from '../../platform/fairness/serving.ts'
import { addressOf } from '../../platform/http/address.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import { checkRequest } from '../../platform/http/check-request.ts'
import { acceptFileForms, type FormLimits, readFileForm } from '../../platform/http/file-form.ts'
import type { KeptReplies } from '../../platform/http/kept-replies.ts'
import { fingerprintOf, keyIn } from '../../platform/http/keyed-request.ts'
import { pathParameter } from '../../platform/http/path-parameter.ts'
import { sendRevalidated } from '../../platform/http/revalidate.ts'
import { createView, type View } from '../../platform/http/view.ts'
import { readSetupMark, type Setup, SetupCache } from '../../platform/setup-cache/setup-cache.ts'
import type { Services } from '../services.ts'
import {
  type Caller,
  refuseSuspended,
  requireAllowedOrigin,
  requireStillTest,
  requireStore,
  type Store,
} from '../stores/index.ts'
import { authenticateShopper, bearerToken, findClaimedLogin } from './customers/authenticate.ts'
import type { CustomerLogin } from './customers/logins.ts'
import { applyOnce, type KeyOwner, type Once } from './idempotency/apply-once.ts'
import { admitKey } from './keys/admit-key.ts'
import { signedInStaff, type StaffMember } from './staff/logins.ts'

interface Exchange {
  locale: Locale
  request: FastifyRequest
  reply: FastifyReply
}

interface ShopContext<Call extends Endpoint> {
  store: Store
  setup: Setup
  view: View
  caller: Caller
  /** Null for a visitor, on a public call, and with a `link`. */
  login: Call extends { access: 'customer' | 'member'; byLink?: never } ? CustomerLogin : CustomerLogin | null
  /** As the caller gave it. Only the order that it names can tell whether it is right. */
  link: OrderLink | null
}

interface ConsoleContext<Call extends Endpoint> {
  staff: Call['access'] extends Role ? StaffMember : StaffMember | null
}

/** The handler of a keyed endpoint does all its writing in one call of `once`, and returns what that returns. */
type Writing<Call extends Endpoint> = Call extends { keyed: true } ? { once: Once<ReplyOf<Call>> } : unknown

type Handler<Call extends Endpoint, Context> = (
  call: RequestOf<Call> & Exchange & Context & Writing<Call>,
) => ReplyOf<Call> | Promise<ReplyOf<Call> | Readable>

interface RouteOptions {
  /** The reply is the same for everybody, so it carries an ETag. Any other is never stored. */
  shared?: boolean
  /** For a shared reply that does not depend on the clock, or that says how long it holds. */
  keptIn?: KeptReplies
  /** The body may be a form with a file. It is read only for a caller who has been admitted. */
  form?: FormLimits
  /** A console call about the person and not a store. It works whichever store a page shows, and in a suspended one. */
  aboutPerson?: boolean
}

/** Registers the contract's endpoints: each call is admitted, then checked, and only then handled. */
export class Api {
  /** For pages, sockets and whatever else is no endpoint of the contract. */
  readonly app: FastifyInstance
  readonly #services: Services
  readonly #setupCache = new SetupCache()

  constructor(app: FastifyInstance, services: Services) {
    this.app = app
    this.#services = services
  }

  /** A call to one store. */
  shop<Call extends Endpoint>(
    endpoint: Call,
    handler: Handler<Call, ShopContext<Call>>,
    options?: RouteOptions,
  ): void {
    const { db, config, clock } = this.#services
    const admit = async ({ request, locale }: Exchange): Promise<ShopContext<Call>> => {
      const claimed = await findClaimedLogin(db, endpoint.access, request)
      const setup = this.#setupCache.at(claimed?.setupMark ?? (await readSetupMark(db)))
      const urlId = pathParameter(request, 'store')
      const store = await setup.recall(`store ${urlId}`, () => requireStore(db, urlId))
      requireAllowedOrigin(store, request, config.publicUrl)
      refuseSuspended(store)
      const link = endpoint.byLink ? readLinkToken(bearerToken(request)) : null
      const login = link
        ? null
        : authenticateShopper(this.#services, store, endpoint.access, request, claimed)
      const view = createView(locale, store.currency, config.publicUrl, clock())
      const caller = { store, address: addressOf(request) }
      return { store, setup, view, caller, login, link } as ShopContext<Call>
    }
    const handle: typeof handler = async (call) => {
      try {
        return await handler(call)
      } catch (error) {
        // Going live deletes test orders and customers from under the calls that are using them.
        if (!(error instanceof ApiError) && call.store.mode === 'test') await requireStillTest(db, call.store)
        throw error
      }
    }
    const ownerOf = ({ store, login }: ShopContext<Call>): KeyOwner | null =>
      login && { storeId: store.id, customerId: login.customer.id }
    this.#register('/:store', endpoint, admit, this.#keyed(endpoint, ownerOf, handle), options)
  }

  /** A call to one store whose reply is the same for everybody. */
  shared<Call extends Endpoint>(endpoint: Call, handler: Handler<Call, ShopContext<Call>>): void {
    this.shop(endpoint, handler, { shared: true })
  }

  /** A call from the console. */
  console<Call extends Endpoint>(
    endpoint: Call,
    handler: Handler<Call, ConsoleContext<Call>>,
    options?: RouteOptions,
  ): void {
    const admit = async ({ request }: Exchange): Promise<ConsoleContext<Call>> => {
      if (request.headers[CONSOLE_HEADER] === undefined) {
        throw new ApiError('FORBIDDEN', {
          en: `Console calls must carry the ${CONSOLE_HEADER} header.`,
          id: `Permintaan konsol harus menyertakan header ${CONSOLE_HEADER}.`,
        })
      }
      const holder = await signedInStaff(this.#services, request)
      // Tabs share the cookie, so one that still shows another store must not write to this one.
      const shown = options?.aboutPerson ? undefined : request.headers[STORE_HEADER]
      const staff = shown === undefined || shown === holder?.store.urlId ? holder : null
      if (staff) nowServing(staff.store.urlId)
      if (staff && endpoint.access !== 'public' && !options?.aboutPerson) refuseSuspended(staff.store)
      if (!staff && endpoint.access !== 'public') throw new ApiError('LOGIN_REQUIRED')
      if (endpoint.access === 'owner' && staff?.role !== 'owner') throw new ApiError('OWNER_ONLY')
      if (endpoint.access === 'manager' && staff?.role === 'staff') {
        throw new ApiError('OWNER_ONLY', {
          en: 'Only an owner or a manager may do that.',
          id: 'Hanya pemilik atau manajer yang boleh melakukannya.',
        })
      }
      return { staff } as ConsoleContext<Call>
    }
    const ownerOf = ({ staff }: ConsoleContext<Call>): KeyOwner | null =>
      staff && { storeId: staff.store.id, staffId: staff.id }
    this.#register('/console', endpoint, admit, this.#keyed(endpoint, ownerOf, handler), options)
  }

  /** A call from another system, whose key stands in for a member of staff. */
  partner<Call extends Endpoint & { access: 'key' }>(
    endpoint: Call,
    handler: Handler<Call, { staff: StaffMember }>,
  ): void {
    const admit = async ({ request }: Exchange): Promise<{ staff: StaffMember }> => ({
      staff: await admitKey(this.#services, endpoint, request),
    })
    const ownerOf = ({ staff }: { staff: StaffMember }): KeyOwner => ({
      storeId: staff.store.id,
      staffId: staff.id,
    })
    this.#register('', endpoint, admit, this.#keyed(endpoint, ownerOf, handler))
  }

  /** A call that belongs to no store. */
  open<Call extends Endpoint & { access: 'public' }>(endpoint: Call, handler: Handler<Call, object>): void {
    this.#register('', endpoint, async () => ({}), handler)
  }

  /** Gives the handler of a keyed endpoint its `once`, which without a key is a plain transaction. */
  #keyed<Call extends Endpoint, Context>(
    endpoint: Call,
    ownerOf: (context: Context) => KeyOwner | null,
    handler: Handler<Call, Context>,
  ): Handler<Call, Context> {
    if (!endpoint.keyed) return handler
    return async (call) => {
      const handle = async (once: Once<ReplyOf<Call>>): Promise<ReplyOf<Call> | Readable> =>
        handler({ ...call, once })
      const [key, owner] = [keyIn(call.request), ownerOf(call)]
      if (!key || !owner) return handle((work) => this.#services.db.transact(work))
      const fingerprint = await fingerprintOf(endpoint, call)
      return applyOnce(this.#services, { owner, key, fingerprint }, handle)
    }
  }

  #register<Call extends Endpoint, Context>(
    prefix: string,
    endpoint: Call,
    admit: (exchange: Exchange) => Promise<Context>,
    handler: Handler<Call, Context>,
    { shared = false, keptIn, form }: RouteOptions = {},
  ): void {
    const isPartners = endpoint.access === 'key'
    async function answer(request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
      const exchange: Exchange = { locale: isPartners ? 'en' : localeOf(request), request, reply }
      const context = await admit(exchange)
      if (form) request.body = await readFileForm(request, form)
      const call = { ...checkRequest(endpoint, request), ...exchange, ...context }
      return handler(call as typeof call & Writing<Call>)
    }
    const route: FastifyRoute = {
      method: endpoint.method,
      url: `${isPartners ? PARTNER_API : '/api/:locale'}${prefix}${endpoint.path}`,
      handler: async (request, reply) => {
        if (keptIn) return keptIn.send(reply, () => answer(request, reply))
        const result = await answer(request, reply)
        return shared
          ? sendRevalidated(reply, 'application/json', JSON.stringify(result))
          : reply.header('cache-control', 'no-store').send(result)
      },
    }
    if (!form) return void this.app.route(route)
    // In a scope of its own, because other calls take no form.
    this.app.register(async (scope) => {
      await acceptFileForms(scope, form)
      scope.route(route)
    })
  }
}

function localeOf(request: FastifyRequest): Locale {
  const locale = pathParameter(request, 'locale')
  if (isLocale(locale)) return locale
  throw new ApiError('NOT_FOUND', {
    en: `There is no locale "${locale}". Use one of: ${LOCALES.join(', ')}.`,
    id: `Bahasa "${locale}" tidak tersedia. Gunakan salah satu dari: ${LOCALES.join(', ')}.`,
  })
}
