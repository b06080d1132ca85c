import { once } from 'node:events'
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { isDeepStrictEqual } from 'node:util'
import { afterAll, beforeAll, beforeEach } from 'vitest'
import { TRACKING_TEMPLATE as BODIES } from '../../../src/domain/orders/tracking-template.ts'

export const KEYS = {
  whatsapp: {
    phone_number_id: '1055',
    access_token: 'meta-token-7d1',
    template: 'kode_masuk',
    language: 'id',
  },
  twilio: { account_sid: 'AC0123', auth_token: 'twilio-token-9f2', from: 'KopiUji' },
  citcall: { api_key: 'citcall-key-4c3' },
}

export const TRACKING_TEMPLATE = 'lacak_pesanan'

export const MESSAGING_LIMIT = 250

const VARIABLE = /\{\{(\d+)\}\}/g
const variablesIn = (body: string) => [...body.matchAll(VARIABLE)].map(([, number]) => Number(number))

/** Meta's review of a template's body. */
export function approve(body: string): string {
  const variables = variablesIn(body)
  const words = body.replace(VARIABLE, '').match(/\p{L}+/gu) ?? []
  if (/^[^\p{L}]*\{\{|\}\}[^\p{L}]*$/u.test(body)) throw new Error('It begins or ends with a variable')
  if (variables.some((number, index) => number !== index + 1)) throw new Error('Variables are out of order')
  if (words.length <= 3 * variables.length) throw new Error('Too many variables for its length')
  if (body.length > 1024) throw new Error('It is too long')
  return body
}

/** The merchant submitted what the console shows. */
const APPROVED = approve(BODIES.id)

export const LANDLINE = '+62217654321'
const TIMEOUT_MS = 60_000

type Answer = [status: number, body: object]

/** WhatsApp, Twilio and Citcall on one loopback port. Each refuses a request that departs from its documentation. */
class CodeProviders {
  readonly settings = {
    whatsapp: { url: '', timeoutMs: TIMEOUT_MS },
    twilio: { url: '', timeoutMs: TIMEOUT_MS },
    citcall: { url: '', timeoutMs: TIMEOUT_MS },
  }
  /** What reached a phone: a code, a message's text or a calling number. */
  delivered: { to: string; content: string; form?: Record<string, string>; retry?: number }[] = []
  /** The numbers that WhatsApp has reached in its present 24 hours. */
  reached = new Set<string>()
  outage: 'silent' | 'bad gateway' | null = null

  readonly http = createServer((request, response) => {
    void text(request).then(
      (body) => {
        if (this.outage === 'silent') return
        if (this.outage) return void response.writeHead(502).end('<html><h1>502 Bad Gateway</h1></html>')
        const [status, reply] = this.#answer(request, body)
        response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(reply))
      },
      () => response.destroy(),
    )
  })

  #answer({ method, url, headers }: IncomingMessage, body: string): Answer {
    const call = `${method} ${url} ${headers['content-type']}`
    if (`${method} ${url}` === 'GET /v25.0/1055') return this.#whatsapp(headers.authorization, null)
    if (`${method} ${url}` === 'GET /2010-04-01/Accounts/AC0123.json')
      return this.#twilio(headers.authorization, null)
    if (call === 'POST /v25.0/1055/messages application/json')
      return this.#whatsapp(headers.authorization, body)
    if (call === 'POST /2010-04-01/Accounts/AC0123/Messages.json application/x-www-form-urlencoded') {
      return this.#twilio(headers.authorization, body)
    }
    if (call === 'POST /v3/motp application/json') return this.#citcall(headers.authorization, body)
    return [404, {}]
  }

  #whatsapp(authorization: string | undefined, body: string | null): Answer {
    const error = (status: number, code: number, message: string): Answer => [
      status,
      { error: { message, type: 'OAuthException', code } },
    ]
    if (authorization !== `Bearer ${KEYS.whatsapp.access_token}`)
      return error(401, 190, `Malformed ${authorization}`)
    if (body === null) return [200, { id: '1055', verified_name: 'Kopi Uji' }]
    const { messaging_product, to, type, template } = JSON.parse(body)
    if (messaging_product !== 'whatsapp' || type !== 'template' || !/^\+\d+$/.test(to)) {
      return error(400, 100, 'Invalid parameter')
    }
    const names = [KEYS.whatsapp.template, TRACKING_TEMPLATE]
    if (!names.includes(template.name) || template.language.code !== KEYS.whatsapp.language) {
      return error(404, 132_001, 'Template name does not exist in the translation')
    }
    const texts: string[] = template.components[0].parameters.map(
      (parameter: { text: string }) => parameter.text,
    )
    const parameters = texts.map((each) => ({ type: 'text', text: each }))
    const inBody = { type: 'body', parameters }
    const inButton = { type: 'button', sub_type: 'url', index: '0', parameters }
    const fits =
      template.name === TRACKING_TEMPLATE
        ? isDeepStrictEqual(template.components, [inBody]) && texts.length === variablesIn(APPROVED).length
        : isDeepStrictEqual(template.components, [inBody, inButton]) &&
          texts.length === 1 &&
          texts[0].length <= 15
    if (!fits) return error(400, 131_008, 'Required parameter is missing')
    if (!this.reached.has(to) && this.reached.size >= MESSAGING_LIMIT) return error(400, 131_048, 'Limit hit')
    this.reached.add(to)
    const filled = APPROVED.replace(VARIABLE, (_, number) => texts[number - 1])
    this.delivered.push({ to, content: template.name === TRACKING_TEMPLATE ? filled : texts[0] })
    return [200, { messaging_product, messages: [{ id: 'wamid.1' }] }]
  }

  #twilio(authorization: string | undefined, body: string | null): Answer {
    const error = (status: number, code: number, message: string): Answer => [
      status,
      { code, message, status },
    ]
    if (authorization !== `Basic ${btoa(`AC0123:${KEYS.twilio.auth_token}`)}`)
      return error(401, 20_003, 'Authenticate')
    if (body === null) return [200, { sid: 'AC0123', status: 'active' }]
    const form = Object.fromEntries(new URLSearchParams(body))
    const { To = '', Body } = form
    if (!/^\+\d+$/.test(To)) return error(400, 21_211, `Invalid 'To' number: ${To}`)
    if (To === LANDLINE) return error(400, 21_614, `${To} is not a mobile number`)
    if (!form.From && !form.MessagingServiceSid) return error(400, 21_603, "A 'From' number is required")
    if (!Body) return error(400, 21_602, 'Message body is required')
    this.delivered.push({ to: To, content: Body, form })
    return [201, { sid: 'SM1', status: 'queued', error_code: null }]
  }

  #citcall(authorization: string | undefined, body: string): Answer {
    if (authorization !== `Apikey ${KEYS.citcall.api_key}`)
      return [200, { rc: 98, info: 'Authorization failed' }]
    const { msisdn, retry } = JSON.parse(body)
    if (!/^\d+$/.test(msisdn) || ![0, 1, 2, 3, 4].includes(retry))
      return [200, { rc: 88, info: 'Missing parameter' }]
    const token = '622130400917'
    this.delivered.push({ to: msisdn, content: token, retry })
    return [200, { rc: 0, trxid: 'trx1', msisdn, token }]
  }
}

export function useCodeProviders(): CodeProviders {
  const providers = new CodeProviders()
  const { http, settings } = providers
  beforeAll(async () => {
    await once(http.listen(0, '127.0.0.1'), 'listening')
    const origin = `http://127.0.0.1:${(http.address() as AddressInfo).port}`
    settings.whatsapp.url = `${origin}/v25.0`
    settings.twilio.url = `${origin}/2010-04-01`
    settings.citcall.url = `${origin}/v3`
  })
  beforeEach(() => {
    providers.delivered = []
    providers.reached.clear()
    providers.outage = null
    for (const each of Object.values(settings)) each.timeoutMs = TIMEOUT_MS
  })
  afterAll(() => {
    http.close()
    http.closeAllConnections()
  })
  return providers
}
