import { once } from 'node:events'
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import {
  array,
  enums,
  integer,
  is,
  literal,
  min,
  nonempty,
  number,
  object,
  optional,
  size,
  string,
} from 'superstruct'
import { afterAll, beforeAll, beforeEach } from 'vitest'

export const BITESHIP_KEYS = { api_key: 'biteship_test.key-5e1', webhook_secret: 'hook-secret-8a4' }

const TIMEOUT_MS = 60_000
const INSURANCE_FEE = 1500

// oxfmt-ignore
const CATEGORIES = [
  'fashion', 'healthcare', 'food_and_drink', 'electronic', 'beauty', 'outdoor_gear', 'home_accessories', 'hobby',
  'collection', 'sparepart', 'groceries', 'frozen_food', 'others',
]
export const UNKNOWN_POSTAL_CODE = '99999'

const postalCode = optional(size(integer(), 10_000, 99_999))
const postalCodes = { origin_postal_code: postalCode, destination_postal_code: postalCode }
const words = nonempty(string())
const [latitude, longitude] = [size(number(), -90, 90), size(number(), -180, 180)]
const positive = min(integer(), 1)
const items = nonempty(
  array(
    object({
      name: words,
      value: integer(),
      quantity: positive,
      weight: positive,
      category: optional(enums(CATEGORIES)),
    }),
  ),
)
const RatesBody = object({
  origin_latitude: latitude,
  origin_longitude: longitude,
  destination_latitude: latitude,
  destination_longitude: longitude,
  ...postalCodes,
  couriers: words,
  courier_insurance: optional(integer()),
  items,
})
const end = (name: string) => ({
  [`${name}_contact_name`]: words,
  [`${name}_contact_phone`]: words,
  [`${name}_address`]: words,
  [`${name}_note`]: optional(string()),
  [`${name}_coordinate`]: object({ latitude, longitude }),
})
const OrderBody = object({
  ...end('origin'),
  ...end('destination'),
  ...postalCodes,
  reference_id: words,
  courier_company: words,
  courier_type: words,
  courier_insurance: optional(integer()),
  delivery_type: enums(['now']),
  items,
})
const CancelBody = object({ cancellation_reason_code: literal('others'), cancellation_reason: words })

// oxfmt-ignore
const SERVICES = [
  { courier: 'gojek', name: 'Gojek', code: 'instant', type: 'same_day', fee: 20_000, range: '1 - 2', unit: 'hours' },
  { courier: 'grab', name: 'Grab', code: 'instant', type: 'same_day', fee: 18_000, range: '1 - 3', unit: 'hours', uninsurable: true },
  { courier: 'gojek', name: 'Gojek', code: 'same_day', type: 'same_day', fee: 14_000, range: '6 - 8', unit: 'hours' },
  { courier: 'jne', name: 'JNE', code: 'reg', type: 'standard', fee: 10_000, range: '2 - 3', unit: 'days' },
  { courier: 'jne', name: 'JNE', code: 'yes', type: 'overnight', fee: 19_000, range: '1', unit: 'days' },
  { courier: 'sicepat', name: 'SiCepat', code: 'counter', type: 'standard', fee: 5000, range: '3', unit: 'days', dropOff: true },
  { courier: 'jntcargo', name: 'J&T Cargo', code: 'ft', type: 'same_day', fee: 45_000, range: '', unit: '', freight: true },
]

type PostalCodes = Partial<Record<keyof typeof postalCodes, number>>
const codesIn = (body: PostalCodes) => [body.origin_postal_code, body.destination_postal_code]
const hasUnknownCode = (body: PostalCodes) => codesIn(body).includes(Number(UNKNOWN_POSTAL_CODE))
/** A pin alone serves only the couriers that send a driver. */
const serves = (courier: string, body: PostalCodes) =>
  ['gojek', 'grab'].includes(courier) || codesIn(body).every(Boolean)

type Answer = [status: number, body: object]
const refusal = (code: number, error: string, details?: object): Answer => [
  400,
  { success: false, error, code, details },
]

export interface BiteshipOrder {
  id: string
  status: string
  price: number
  courier: Record<string, string | null>
  request: Record<string, unknown>
}

let orderCount = 0

/** Biteship on a loopback port. It refuses a request that departs from the documentation. */
export class Biteship {
  readonly settings = { url: '', timeoutMs: TIMEOUT_MS }
  calls: string[] = []
  orders: BiteshipOrder[] = []
  /** The last request for rates. */
  question: unknown
  surcharge = 0
  /** Every call is refused with this code. */
  refusing: number | null = null
  /** With `lost answer`, it does what was asked first. */
  outage: 'silent' | 'bad gateway' | 'lost answer' | null = null
  /** Runs once, while a caller waits for its answer. */
  meanwhile: (() => Promise<unknown>) | null = null

  readonly http = createServer((request, response) => {
    void text(request)
      .then(async (body) => {
        this.calls.push(`${request.method} ${request.url}`)
        if (this.outage === 'silent') return
        const answer = this.outage === 'bad gateway' ? null : this.#answer(request, body)
        const { meanwhile } = this
        this.meanwhile = null
        await meanwhile?.()
        if (!answer || this.outage) return void response.writeHead(502).end('<h1>502 Bad Gateway</h1>')
        response.writeHead(answer[0], { 'content-type': 'application/json' }).end(JSON.stringify(answer[1]))
      })
      .catch(() => response.destroy())
  })

  #answer({ method, url = '', headers }: IncomingMessage, json: string): Answer {
    if (headers.authorization !== BITESHIP_KEYS.api_key) return refusal(40_002_003, 'Authentication failed')
    if (this.refusing) return refusal(this.refusing, 'Refused for Jl. Melati')
    const body = headers['content-type'] === 'application/json' ? JSON.parse(json) : null
    const call = `${method} ${url}`
    if (call === 'GET /v1/couriers')
      return [200, { success: true, couriers: SERVICES.map(({ courier }) => ({ courier_code: courier })) }]
    if (call === 'POST /v1/rates/couriers') return this.#rates(body)
    if (call === 'POST /v1/orders') return this.#book(body)
    const order = this.orders.find(({ id }) => url.split('/')[3] === id)
    if (order && call === `GET /v1/orders/${order.id}`) return this.#show(order)
    if (order && call === `POST /v1/orders/${order.id}/cancel`) return this.#cancel(order, body)
    return [404, { success: false, error: 'Not found', code: 40_400_000 }]
  }

  #rates(body: unknown): Answer {
    if (!is(body, RatesBody)) return refusal(40_001_002, 'Missing or invalid parameter')
    this.question = body
    if (hasUnknownCode(body)) return refusal(40_001_001, 'Invalid or missing postal code')
    const pricing = SERVICES.filter(
      ({ courier }) => body.couriers.split(',').includes(courier) && serves(courier, body),
    ).map((service) => {
      const isInsured = service.courier === 'jntcargo' || (body.courier_insurance && !service.uninsurable)
      const [shipping, insurance] = [service.fee + this.surcharge, isInsured ? INSURANCE_FEE : 0]
      return {
        courier_code: service.courier,
        courier_name: service.name,
        courier_service_code: service.code,
        courier_service_name: service.code.toUpperCase(),
        service_type: service.type,
        shipping_type: service.freight ? 'freight' : 'parcel',
        shipment_duration_range: service.range,
        shipment_duration_unit: service.unit,
        available_for_insurance: !service.uninsurable,
        available_collection_method: [service.dropOff ? 'drop_off' : 'pickup'],
        shipping_fee: shipping,
        insurance_fee: insurance,
        price: shipping + insurance,
      }
    })
    return [200, { success: true, pricing: [...pricing, { courier_code: 'odd', price: null }] }]
  }

  #book(body: unknown): Answer {
    if (!is(body, OrderBody)) return refusal(40_002_008, 'Missing or invalid parameter')
    const service = SERVICES.find(
      ({ courier, code }) => courier === body.courier_company && code === body.courier_type,
    )
    if (!service) return refusal(40_002_021, 'No such service')
    if (hasUnknownCode(body) || !serves(service.courier, body))
      return refusal(40_002_005, 'Invalid or missing postal code')
    const price = service.fee + this.surcharge + (body.courier_insurance ? INSURANCE_FEE : 0)
    const earlier = this.orders.find(({ request }) => request.reference_id === body.reference_id)
    if (earlier) return refusal(40_002_060, 'Reference id has been used', { order_id: earlier.id })
    const courier = {
      waybill_id: null,
      link: null,
      driver_name: null,
      driver_phone: null,
      driver_plate_number: null,
    }
    const order = { id: `5dd${++orderCount}`, status: 'confirmed', price, courier, request: body }
    this.orders.push(order)
    return this.#show(order)
  }

  #cancel(order: BiteshipOrder, body: unknown): Answer {
    const isEarly = ['confirmed', 'scheduled', 'allocated', 'picking_up'].includes(order.status)
    if (!is(body, CancelBody) || !isEarly) return refusal(40_002_050, 'The order cannot be cancelled')
    order.status = 'cancelled'
    return this.#show(order)
  }

  #show({ id, status, price, courier }: BiteshipOrder): Answer {
    return [200, { success: true, id, status, price, courier: { ...courier } }]
  }
}

export function useBiteship(): Biteship {
  const biteship = new Biteship()
  const { http, settings } = biteship
  beforeAll(async () => {
    await once(http.listen(0, '127.0.0.1'), 'listening')
    settings.url = `http://127.0.0.1:${(http.address() as AddressInfo).port}/v1`
  })
  beforeEach(() => {
    Object.assign(biteship, {
      calls: [],
      orders: [],
      surcharge: 0,
      refusing: null,
      outage: null,
      meanwhile: null,
    })
    settings.timeoutMs = TIMEOUT_MS
  })
  afterAll(() => {
    http.close()
    http.closeAllConnections()
  })
  return biteship
}
