import { createHash, randomUUID } from 'node:crypto'
import { is, string, type } from 'superstruct'
import { matchesSecret } from '../../platform/secrets/tokens.ts'
import type { GatewayProvider } from '../provider.ts'
import { midtransHeaders, type MidtransKeys, type MidtransSettings } from './call.ts'
import { canRefund, CHANNELS } from './channels.ts'
import { midtransGateway } from './gateway.ts'
import { midtransId } from './replies.ts'

const Signed = type({
  order_id: string(),
  status_code: string(),
  gross_amount: string(),
  signature_key: string(),
})
const AboutCharge = type({ order_id: midtransId })

export const midtrans: GatewayProvider<MidtransKeys, MidtransSettings> = {
  name: 'Midtrans',
  purpose: { en: 'Online payment', id: 'Pembayaran online' },
  about: {
    en: 'Midtrans takes QRIS, GoPay, ShopeePay, bank transfers and cards. For real payments, ask Midtrans to activate Core API and refunds for your account.',
    id: 'Midtrans menerima QRIS, GoPay, ShopeePay, transfer bank, dan kartu. Untuk pembayaran sungguhan, minta Midtrans mengaktifkan Core API dan refund di akun Anda.',
  },
  fields: {
    server_key: {
      label: { en: 'Server key', id: 'Server key' },
      hint: {
        en: "Under Settings › Access Keys in Midtrans's dashboard. It is not the client key.",
        id: 'Ada di Settings › Access Keys pada dasbor Midtrans. Bukan client key.',
      },
      format: /^(?!.*-client-)[!-~]{8,200}$/i,
    },
    // Newer sandbox keys look just like production ones, so the owner says. This picks the host, and each host
    // refuses the other's keys: a wrong answer takes no payments, rather than false ones.
    environment: {
      label: { en: 'Environment', id: 'Environment' },
      hint: {
        en: 'The one that the dashboard showed when you copied the key. A key that starts with SB- is for the sandbox.',
        id: 'Sesuai yang tampil di dasbor saat kunci disalin. Kunci berawalan SB- hanya untuk sandbox.',
      },
      choices: {
        sandbox: { en: 'Sandbox, for testing', id: 'Sandbox, untuk uji coba' },
        production: { en: 'Production, for real payments', id: 'Production, untuk pembayaran sungguhan' },
      },
      fits: (keys) => keys.environment === 'sandbox' || !String(keys.server_key).startsWith('SB-'),
    },
  },
  modes: { field: 'environment', test: 'sandbox', live: 'production' },
  settings: {
    urls: {
      sandbox: { api: 'https://api.sandbox.midtrans.com', snap: 'https://app.sandbox.midtrans.com' },
      production: { api: 'https://api.midtrans.com', snap: 'https://app.midtrans.com' },
    },
    timeoutMs: 8000,
    callsPerMinute: null,
  },
  probe: (keys, { urls }) => ({
    url: `${urls[keys.environment].api}/v2/${randomUUID()}/status`,
    headers: midtransHeaders(keys),
    notFound: '404',
    statusIn: (reply) => Number(/"status_code"\s*:\s*"(\d{3})"/.exec(reply)?.[1]) || undefined,
  }),
  hook: {
    hint: {
      en: "Paste it as the payment notification URL in Midtrans's settings. A server with a public address also sends it with each payment.",
      id: 'Tempel sebagai Payment Notification URL di pengaturan Midtrans. Server yang punya alamat publik juga mengirimkannya di setiap pembayaran.',
    },
    isGenuine({ body }, { server_key: key }) {
      if (!is(body, Signed)) return false
      const signed = body.order_id + body.status_code + body.gross_amount + key
      return matchesSecret(body.signature_key, createHash('sha512').update(signed).digest('hex'))
    },
    // The signature does not cover the transaction's status, so nothing but the reference is believed.
    parse: (body) => (is(body, AboutCharge) ? { about: 'change', reference: body.order_id } : null),
    reply: {},
  },
  channels: CHANNELS,
  needsHttps: [],
  findsByReference: true,
  canRefund,
  connect: midtransGateway,
}
