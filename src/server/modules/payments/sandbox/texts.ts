import type { Localized } from '../../../platform/text/localized.ts'
import type { SandboxEnding } from '../sandbox-gateway.ts'

export const TEXTS = {
  title: { en: 'Sandbox payment', id: 'Simulasi pembayaran' },
  testMode: { en: 'Test mode', id: 'Mode uji coba' },
  noMoney: { en: 'No real money moves on this page.', id: 'Tidak ada uang sungguhan di halaman ini.' },
  order: { en: 'Order', id: 'Pesanan' },
  method: { en: 'Method', id: 'Metode' },
  account: { en: 'Virtual account', id: 'Virtual account' },
  phone: { en: 'Phone number', id: 'Nomor HP' },
  question: { en: 'How should this payment end?', id: 'Pilih hasil pembayaran ini' },
  afterwards: {
    en: 'If the shop is open in another tab, you can close this one.',
    id: 'Kalau tokonya terbuka di tab lain, tab ini boleh kamu tutup.',
  },
  back: { en: 'Back to your order', id: 'Kembali ke pesanan' },
  language: { en: 'English', id: 'Bahasa Indonesia' },
} satisfies Record<string, Localized>

export const BUTTONS: Record<SandboxEnding, Localized> = {
  paid: { en: 'Pay', id: 'Bayar' },
  failed: { en: 'Fail', id: 'Gagalkan' },
  expired: { en: 'Expire', id: 'Buat kedaluwarsa' },
}

export const RESULTS: Record<SandboxEnding, Localized> = {
  paid: { en: 'Payment succeeded', id: 'Pembayaran berhasil' },
  failed: { en: 'Payment failed', id: 'Pembayaran gagal' },
  expired: { en: 'Payment expired or cancelled', id: 'Pembayaran kedaluwarsa atau dibatalkan' },
}
