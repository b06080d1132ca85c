import type { messages as english } from './orders-en.ts'

export const messages: typeof english = {
  'order.detail_title': 'Detail pesanan',
  'order.directions': 'Lokasi toko',
  'order.empty_body': 'Setelah memesan, kamu bisa memantaunya di sini.',
  'order.empty_title': 'Belum ada pesanan',
  'order.history': 'Riwayat status',
  'order.items': 'Daftar pesanan',
  'order.more_items_one': 'dan {{count}} item lainnya',
  'order.more_items_other': 'dan {{count}} item lainnya',
  'order.not_found': 'Pesanan tidak ditemukan',
  'order.not_found_body': 'Pesanan hanya tampil di perangkat yang dipakai untuk memesan.',
  'order.notes': 'Catatan: {{notes}}',
  'order.paid': 'Lunas',
  'order.pay_at_counter': 'Bayar di kasir',
  'order.placed': 'Pesanan dibuat',
  'order.sign_in_body': 'Masuk untuk melihat pesanan yang kamu buat.',
  'order.sign_in_title': 'Pesananmu tampil di sini',
  'order.step_done': ', sudah',
  'order.title': 'Pesanan {{orderNo}}',

  'tracking.another': 'Cari yang lain',
  'tracking.bad_link': 'Tautan pelacakan ini salah, atau sudah tidak berlaku.',
  'tracking.find': 'Lacak pesanan',
  'tracking.title': 'Lacak pesanan',

  'validation.order_no_required': 'Isi nomor pesanan.',
}
