import type { messages as en } from './providers-en.ts'

export const messages: typeof en = {
  'codes.empty': 'Belum ada kode',
  'codes.empty_body':
    'Minta kode di toko, nanti muncul di sini. Kode untuk masuk atau mengatur ulang kata sandi hanya dibuat untuk nomor yang sudah terdaftar.',
  'codes.for_change_password': 'Untuk ganti kata sandi',
  'codes.for_change_phone': 'Untuk konfirmasi nomor baru',
  'codes.for_login': 'Untuk masuk',
  'codes.for_register': 'Untuk mendaftar',
  'codes.for_reset': 'Untuk atur ulang kata sandi',
  'codes.intro':
    'Selama uji coba, kode OTP masuk ke sini, bukan ke ponsel, sampai Anda menghubungkan WhatsApp, SMS, atau missed call. Kode bisa membuka akun, jadi berikan hanya kepada pemilik nomornya.',
  'nav.codes': 'Kode uji',
}
