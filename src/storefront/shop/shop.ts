import { ApiError } from '../../contract/api-error.ts'
import { send } from '../../contract/client.ts'
import type { Locale } from '../../domain/locale.ts'
import { type Alerts, createAlerts } from '../../ui/alerts.ts'
import { createQuestions, type Questions } from '../../ui/questions.ts'
import type { Track } from './analytics/steps.ts'
import { type Api, type StoreInfo, storeQuery } from './api/store.ts'
import { type Cart, createCart, snapshotOf } from './cart.ts'
import type { CartSnapshot, Emit } from './events.ts'
import { createLanguage, type Language } from './language.ts'
import { createOrderNews, type OrderNews } from './order-news.ts'
import { createOutletChoice, type OutletChoice } from './outlet-choice.ts'
import type { Platform } from './platform.ts'
import { createQueries, type Queries, type Query } from './queries.ts'
import type { AddressBar } from './routing/address-bar.ts'
import { createRouter, type Router } from './routing/router.ts'
import { formatRoute } from './routing/routes.ts'
import { createSession, type Send, type Session } from './session.ts'
import { storageKey } from './storage-key.ts'
import { createStorage, type Storage } from './storage.ts'
import { describeError } from './wording.ts'

interface ShopOptions {
  server: string
  storeId: string
  platform: Platform
  address: AddressBar
  /** For a shopper who has chosen none. */
  defaultLocale?: Locale
  emit: Emit
  track?: Track
}

/** The parts that one store's elements share. A feature takes the ones that it needs. */
export interface Shop {
  storeId: string
  api: Api
  store: Query<StoreInfo>
  queries: Queries
  session: Session
  cart: Cart
  outlets: OutletChoice
  language: Language
  router: Router
  alerts: Alerts
  questions: Questions
  orderNews: OrderNews
  storage: Storage
  tabStorage: Storage
  emit: Emit
  track: Track
  cartSnapshot: () => CartSnapshot
  /** Tells the page's scripts of a failure, and returns the words for the shopper. */
  report: (error: unknown) => string
}

export function createShop({
  server,
  storeId,
  platform,
  address,
  defaultLocale,
  emit,
  track = () => {},
}: ShopOptions): Shop {
  const keyOf = (name: string): string => storageKey(server, storeId, name)
  const storage = createStorage(platform.local, keyOf)
  const language = createLanguage(storage, defaultLocale)
  const queries = createQueries(platform.now)
  const cart = createCart(storage, track)
  const outlets = createOutletChoice(storage, platform)

  const sendToStore: Send = (endpoint, request, token) => {
    const baseUrl = `${server}/api/${language.$locale.get()}/${encodeURIComponent(storeId)}`
    const headers = token ? { authorization: `Bearer ${token}` } : undefined
    return send({ baseUrl, fetch: platform.fetch, credentials: 'omit', headers }, endpoint, request)
  }
  const session = createSession(sendToStore, storage, platform, keyOf('auth'))
  const api = { call: session.call, server, now: platform.now }
  const store = storeQuery(api)
  const $store = queries.watch(store)
  const cartSnapshot = (): CartSnapshot =>
    snapshotOf(cart.$contents.get(), $store.get().data?.currency ?? 'IDR')

  const questions = createQuestions()
  const router = createRouter(address, {
    facts: () => ({ hasOutlet: outlets.$selected.get() !== null, role: session.$role.get() }),
    mayNavigate: (route) => emit('store-navigate', { name: route.name, path: formatRoute(route) }),
    onArrival: () => questions.$open.get()?.answer(false),
  })

  $store.listen(({ data }) => {
    if (!data) return
    const implied = data.soleOutlet ?? outlets.$selected.get() ?? cart.$contents.get().outlet
    if (implied) outlets.assume(implied)
    router.start()
  })
  outlets.$selected.listen(router.review)
  session.$role.listen((role) => {
    router.review()
    emit('store-auth-change', { role })
  })
  cart.$contents.listen(({ lines }, before) => {
    if (lines !== before?.lines) emit('store-cart-change', cartSnapshot())
  })

  return {
    storeId,
    api,
    store,
    queries,
    session,
    cart,
    outlets,
    language,
    router,
    alerts: createAlerts(),
    questions,
    orderNews: createOrderNews(emit),
    storage,
    tabStorage: createStorage(platform.session, keyOf),
    emit,
    track,
    cartSnapshot,
    report(error) {
      const message = describeError(error, language.translator())
      emit('store-error', { code: error instanceof ApiError ? error.tag : 'UNEXPECTED', message })
      return message
    },
  }
}
