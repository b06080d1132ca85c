import type { LightMyRequestResponse } from 'fastify'
import { calculateOrder } from '../../../../src/contract/shop/checkout.ts'
import type { Endpoint } from '../../../../src/contract/endpoint.ts'
import type { Route } from '../routes.ts'
import type { Dice } from './dice.ts'
import { type Fields, soundValue, tableFor } from './sound-values.ts'
import type { World } from './world.ts'

export interface Draft {
  params: Fields
  query: Fields
  headers: Record<string, string>
  body?: Fields
  /** Sent in place of the body, and after the address, without being encoded. */
  rawBody?: string
  rawTail?: string
}

const MENU = 'Nama,Harga,Stok Kemang\nTeh Melati,8000,4\n'

/** A request that the route should take from the store's owner or from its member. */
export async function soundRequest(route: Route, world: World, dice: Dice): Promise<Draft> {
  const { endpoint, area, name } = route
  const make = (part: 'params' | 'query' | 'headers' | 'body') =>
    endpoint?.[part] && soundValue(endpoint[part], world, dice)
  const draft: Draft = {
    params: { ...make('params'), ...pathValues(route, world, dice) },
    query: endpoint ? { ...make('query') } : { lang: 'id', download: '0' },
    headers: {
      ...(area === 'console' ? world.owner : area === 'partner' ? world.partner : world.rina).headers,
      ...(make('headers') as Draft['headers']),
    },
    body: make('body'),
  }
  const { body = {} } = draft
  if (area === 'console' && endpoint?.body) Object.assign(body, await asStored(endpoint, draft, world))
  if (name.startsWith('POST /catalog-file')) draft.body = { file: new Blob([MENU]), choices: body.choices }
  if (name.startsWith('POST /hooks')) draft.body = { order_id: 'abc', event: 'payment.capture', data: {} }
  if (name.startsWith('POST /sandbox')) {
    draft.headers['content-type'] = 'application/x-www-form-urlencoded'
    draft.rawBody = `ending=${dice.pick(['paid', 'failed', 'expired'])}`
  }
  if (name === 'PUT /rider/:token/position') draft.body = { lat: -6.28, lon: 106.81 }
  if (name.includes(':refund_id')) Object.assign(draft.params, world.refund)
  if (name.includes(':claim_id')) Object.assign(draft.params, world.claim)
  if (name.endsWith('/resend')) delete body.delivery_id
  if (name === 'GET /api/v1/orders') delete draft.query.cursor
  if (name.includes('/api/v1/items/')) body.sku = 'CRO-1'
  if (name === 'PUT /api/v1/items/price') body.market_price = null
  if (name === 'POST /vouchers') body.for_guests = false
  if (name === 'POST /outlets') body.url_id = ''
  if (name.endsWith('pre-register')) body.phone = '+6281777778888'
  if (name === 'POST /customer/update') delete body.guest_phone
  if (body.items && body.remark !== 'DELIVERY') body.shipping_rate_id = null
  if (name === 'POST /openorder')
    body.total = (await world.rina.send(calculateOrder, draft as object)).json().data?.total ?? 0
  return draft
}

function pathValues({ url }: Route, world: World, dice: Dice): Draft['params'] {
  const { shop, attempts, charges, trips, photo } = world
  const known: Record<string, unknown[] | undefined> = {
    locale: ['en', 'id'],
    store: [shop.store.urlId],
    charge: charges,
    trip: trips,
    file: [`${photo}-160.webp`],
    attempt: [1],
    '*': ['', 'detail/product/1'],
    ...(url.startsWith('/pay') && { token: attempts }),
    ...(url.startsWith('/pay/qris') && { token: world.payees, amount: ['plain'] }),
    ...(url.startsWith('/rider') && { token: [world.riderToken] }),
    ...(url.endsWith('/outlet/:id') && { id: ['kemang'] }),
  }
  const entries = [...url.matchAll(/([\w-]*)\/[\w-]*(?::(?=\w)|(?=\*))(\w+|\*)/g)].flatMap(
    ([, before = '', name = '']) => {
      const values = known[name] ?? world.ids[tableFor(before) ?? '']
      return values ? [[name, dice.pick(values)]] : []
    },
  )
  return Object.fromEntries(entries)
}

/** A form starts from what is stored, which is read at its own address, at the one above, or from their list. */
async function asStored({ method, path }: Endpoint, draft: Draft, { owner }: World): Promise<object> {
  if ((method === 'POST' && !path.endsWith('/points')) || /\/(waybill|rider|time)$/.test(path)) return {}
  const { id = draft.params.provider } = draft.params
  for (const from of new Set([path, path.replace(/\/[^/]+$/, '')])) {
    const { data } = (await owner.send({ method: 'GET', path: from } as Endpoint, draft as object)).json()
    const stored = Array.isArray(data) ? data.find((row) => (row.id ?? row.provider) === id) : data
    if (!stored) continue
    // No form there sends back the list of codes.
    if (from === '/own-accounts') delete stored.qris_codes
    if (path.endsWith('/points')) return { balance: stored.points }
    return path.endsWith('/type') ? { version: stored.version } : stored
  }
  return {}
}

let sent = 0

/** Each comes from an address of its own, so that limits do not keep it from its handler. */
export async function sendDraft(
  { server }: World,
  { method, url }: Route,
  draft: Draft,
): Promise<LightMyRequestResponse> {
  const path = url.replace(/:(\w+)(?:\(.*\))?|\*/g, (_, name = '*') =>
    encodeURIComponent(textOf(draft.params?.[name])),
  )
  const pairs = Object.entries(draft.query ?? {}).flatMap(([name, value]) =>
    [value].flat().map((each) => [name, textOf(each)]),
  )
  const { type, payload } = await encodeBody(draft)
  sent++
  return server.app.inject({
    method,
    url: `${path}?${new URLSearchParams(pairs).toString()}${draft.rawTail ?? ''}`,
    headers: { ...(type && { 'content-type': type }), ...draft.headers },
    payload,
    remoteAddress: `10.${100 + (sent >> 16)}.${(sent >> 8) % 256}.${sent % 256}`,
  })
}

/** By way of bytes, since an address cannot hold half of a surrogate pair. */
const textOf = (value: unknown): string =>
  Buffer.from(typeof value === 'string' ? value : (JSON.stringify(value) ?? '')).toString()

async function encodeBody({ body, rawBody }: Draft): Promise<{ type?: string; payload?: string | Buffer }> {
  if (rawBody === undefined && body?.file instanceof Blob) {
    const form = new FormData()
    for (const [name, value] of Object.entries(body))
      if (value !== undefined) form.set(name, value instanceof Blob ? value : textOf(value))
    const encoded = new Response(form)
    return { type: encoded.headers.get('content-type')!, payload: Buffer.from(await encoded.arrayBuffer()) }
  }
  const payload = rawBody ?? JSON.stringify(body)
  return payload === undefined ? {} : { type: 'application/json', payload }
}
