import { is, type } from 'superstruct'
import { matchesSecret } from '../../platform/secrets/tokens.ts'
import type { Provider } from '../provider.ts'
import { BiteshipId } from './updates.ts'

export interface BiteshipKeys {
  api_key: string
  webhook_secret: string
  couriers?: string
}

const AboutOrder = type({ order_id: BiteshipId })

export const biteship: Provider<BiteshipKeys> = {
  name: 'Biteship',
  purpose: { en: 'Couriers', id: 'Kurir' },
  about: {
    en: 'Biteship quotes and books Gojek, Grab, JNE and others. Create an API key in its dashboard. Live bookings need an activated account with a balance.',
    id: 'Biteship menghitung ongkir dan memesan Gojek, Grab, JNE, dan lainnya. Buat API key di dasbornya. Pemesanan sungguhan memerlukan akun yang sudah aktif dan bersaldo.',
  },
  fields: {
    api_key: {
      label: { en: 'API key', id: 'API key' },
      hint: {
        en: 'Copy the whole key from the dashboard, with no spaces.',
        id: 'Salin seluruh kunci dari dasbor, tanpa spasi.',
      },
      format: /^biteship_(test|live)\.[!-~]{1,1000}$/,
    },
    webhook_secret: {
      label: { en: 'Webhook secret', id: 'Sandi webhook' },
      hint: {
        en: 'Make up a long one with no spaces, and enter the same at Biteship.',
        id: 'Buat sandi yang panjang tanpa spasi, lalu masukkan yang sama di Biteship.',
      },
    },
    couriers: {
      label: { en: 'Couriers (optional)', id: 'Kurir (opsional)' },
      hint: {
        en: "Biteship's codes, with commas and no spaces, such as gojek,grab,jne.",
        id: 'Kode dari Biteship, dipisah koma tanpa spasi, misalnya gojek,grab,jne.',
      },
      format: /^\w+(,\w+)*$/,
      optional: true,
    },
  },
  modes: { field: 'api_key', test: 'biteship_test.', live: 'biteship_live.' },
  // Well inside the 20 s that the storefront waits, even when a gateway is called next.
  settings: { url: 'https://api.biteship.com/v1', timeoutMs: 8000 },
  probe: (keys, { url }) => ({ url: `${url}/couriers`, headers: { authorization: keys.api_key } }),
  hook: {
    hint: {
      en: 'Add it as a webhook in Biteship, with a header named x-webhook-secret that holds the secret below.',
      id: 'Daftarkan sebagai webhook di Biteship, dengan header bernama x-webhook-secret yang berisi sandi di bawah.',
    },
    isPing: (body) => Object.keys(body ?? {}).length === 0,
    isGenuine: ({ headers }, keys) => matchesSecret(headers['x-webhook-secret'], keys.webhook_secret),
    parse: (body) => (is(body, AboutOrder) ? { about: 'booking', id: body.order_id } : null),
    reply: { ok: true },
  },
}
