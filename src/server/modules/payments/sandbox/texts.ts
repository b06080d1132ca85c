import type { Locale } from '../../../../domain/locale.ts'

const en = {
  title: 'Sandbox payment',
  testMode: 'Test mode',
  noMoney: 'No real money moves on this page.',
  order: 'Order',
  method: 'Method',
  account: 'Virtual account',
  phone: 'Phone number',
  question: 'How should this payment end?',
  buttons: { paid: 'Pay', failed: 'Fail', expired: 'Expire' },
  results: {
    paid: 'Payment succeeded',
    failed: 'Payment failed',
    expired: 'Payment expired or cancelled',
  },
  afterwards: 'If the shop is open in another tab, you can close this one.',
  back: 'Back to your order',
  language: 'English',
}

const id: typeof en = {
  title: 'Simulasi pembayaran',
  testMode: 'Mode uji coba',
  noMoney: 'Tidak ada uang sungguhan di halaman ini.',
  order: 'Pesanan',
  method: 'Metode',
  account: 'Virtual account',
  phone: 'Nomor HP',
  question: 'Pilih hasil pembayaran ini',
  buttons: { paid: 'Bayar', failed: 'Gagalkan', expired: 'Buat kedaluwarsa' },
  results: {
    paid: 'Pembayaran berhasil',
    failed: 'Pembayaran gagal',
    expired: 'Pembayaran kedaluwarsa atau dibatalkan',
  },
  afterwards: 'Kalau tokonya terbuka di tab lain, tab ini boleh kamu tutup.',
  back: 'Kembali ke pesanan',
  language: 'Bahasa Indonesia',
}

export type SandboxTexts = typeof en

export const SANDBOX_TEXTS: Record<Locale, SandboxTexts> = { en, id }
