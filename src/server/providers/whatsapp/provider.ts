import { CODE_TIMEOUT_MS } from '../otp/code-sender.ts'
import type { Provider } from '../provider.ts'

export interface WhatsappKeys {
  phone_number_id: string
  access_token: string
  template: string
  language: string
  /** The name under which `TRACKING_TEMPLATE` was approved, in that language. */
  tracking_template?: string
  /** How many numbers Meta lets the business message in 24 hours, once it has raised that. */
  daily_limit?: string
}

export const whatsapp: Provider<WhatsappKeys> = {
  name: 'WhatsApp',
  purpose: { en: 'Codes by WhatsApp', id: 'Kode lewat WhatsApp' },
  about: {
    en: "Meta's WhatsApp Cloud API sends the codes that let shoppers register and reset a password. It can send tracking links too.",
    id: 'WhatsApp Cloud API dari Meta mengirim kode agar pembeli bisa mendaftar dan mengatur ulang kata sandi. Tautan pelacakan juga bisa dikirim.',
  },
  fields: {
    phone_number_id: {
      label: { en: 'Phone number ID', id: 'ID nomor telepon' },
      hint: {
        en: 'The long number that Meta gives your phone number, not the phone number itself.',
        id: 'Deretan angka dari Meta untuk nomor Anda, bukan nomor teleponnya.',
      },
      format: /^\d+$/,
    },
    access_token: {
      label: { en: 'Access token', id: 'Token akses' },
      hint: {
        en: "A system user's permanent token. A temporary one soon expires.",
        id: 'Token permanen milik system user. Token sementara cepat kedaluwarsa.',
      },
    },
    template: {
      label: { en: 'Template for codes', id: 'Template untuk kode' },
      hint: {
        en: 'The name of an approved authentication template with a copy-code button.',
        id: 'Nama template autentikasi yang sudah disetujui, dengan tombol salin kode.',
      },
    },
    language: {
      label: { en: 'Template language', id: 'Bahasa template' },
      hint: {
        en: 'The one it was approved in, such as id.',
        id: 'Bahasa saat template disetujui, misalnya id.',
      },
    },
    tracking_template: {
      label: {
        en: 'Template for tracking links (optional)',
        id: 'Template untuk tautan pelacakan (opsional)',
      },
      hint: {
        en: 'The name under which Meta approved the tracking template above.',
        id: 'Nama template pelacakan di atas, setelah disetujui Meta.',
      },
      optional: true,
    },
    daily_limit: {
      label: { en: 'Numbers a day (optional)', id: 'Batas nomor per hari (opsional)' },
      hint: {
        en: 'Your messaging limit in WhatsApp Manager, in digits. Without it, 250 is assumed.',
        id: 'Batas pengiriman pesan di WhatsApp Manager, angkanya saja. Jika kosong, dianggap 250.',
      },
      format: /^[1-9]\d{1,8}$/,
      optional: true,
    },
  },
  settings: { url: 'https://graph.facebook.com/v25.0', timeoutMs: CODE_TIMEOUT_MS },
  probe: (keys, { url }) => ({
    url: `${url}/${keys.phone_number_id}`,
    headers: { authorization: `Bearer ${keys.access_token}` },
  }),
}
