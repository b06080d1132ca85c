import type { messages as english } from './ordering-en.ts'

export const messages: typeof english = {
  'account.log_in': 'Masuk',

  'cart.pick_up': 'Ambil Sendiri',
  'cart.shop_now': 'Mulai belanja',

  'checkout.cash': 'Tunai',

  'copy.action': 'Salin',
  'copy.done': 'Berhasil disalin',
  'copy.failed': 'Gagal menyalin',
  'copy.unable': 'Ups, tidak bisa menyalin',

  'explain.completed': 'Pesanan sudah selesai. Terima kasih!',
  'explain.picked_up': 'Pesanan sudah diserahkan. Selamat menikmati!',
  'explain.processed': '{{outlet}} sudah menerima dan sedang menyiapkan pesanan.',
  'explain.ready_to_pickup': 'Tunjukkan nomor pesanan di kasir {{outlet}}.',
  'explain.shipped': 'Pesanan sudah sampai. Selamat menikmati!',
  'explain.shipping': 'Pesanan sudah berangkat dari {{outlet}}.',
  'explain.waiting_confirmation_resto': '{{outlet}} akan segera mengonfirmasi pesanan.',
  'explain.waiting_for_payment': 'Pesanan diteruskan ke outlet setelah dibayar.',

  'login.phone': 'Nomor HP',

  'order.cancel': 'Batalkan pesanan',
  'order.cancel_body': 'Pesanan {{orderNo}} tidak akan disiapkan.',
  'order.cancel_title': 'Batalkan pesanan ini?',
  'order.cancel_yes': 'Ya, batalkan',
  'order.cancelled_by_shopper': 'Pesanan ini dibatalkan atas permintaan pembeli.',
  'order.cancelled_by_staff': 'Pesanan ini dibatalkan oleh outlet.',
  'order.cancelled_by_system': 'Pesanan ini dibatalkan karena tidak dikonfirmasi tepat waktu.',
  'order.cancelled_unpaid': 'Pesanan ini dibatalkan karena batas waktu pembayaran sudah lewat.',
  'order.chat_message': 'Halo, saya mau tanya soal pesanan {{orderNo}}.',
  'order.contact_seller': 'Hubungi penjual',
  'order.list_title': 'Pesananku',
  'order.notes': 'Catatan: {{notes}}',
  'order.number': 'Nomor pesanan',

  'result.cancelled': 'Pesanan dibatalkan',

  'state.cancelled': 'Dibatalkan',
  'state.completed': 'Selesai',
  'state.picked_up': 'Sudah diambil',
  'state.processed': 'Diproses',
  'state.ready_to_pickup': 'Siap diambil',
  'state.shipped': 'Sudah diterima',
  'state.shipping': 'Sedang diantar',
  'state.unknown': 'Sedang berjalan',
  'state.waiting_confirmation_resto': 'Menunggu konfirmasi',
  'state.waiting_for_payment': 'Menunggu pembayaran',

  'totals.discount': 'Diskon',
  'totals.fee': 'Biaya konversi',
  'totals.free_shipping': 'Ongkos kirim (gratis)',
  'totals.insurance': 'Asuransi pengiriman',
  'totals.points_one': 'Poin ditukar ({{count, number}})',
  'totals.points_other': 'Poin ditukar ({{count, number}})',
  'totals.rounding': 'Pembulatan',
  'totals.service_charge': 'Biaya layanan',
  'totals.shipping': 'Ongkos kirim',
  'totals.subtotal_one': 'Subtotal ({{count}} item)',
  'totals.subtotal_other': 'Subtotal ({{count}} item)',
  'totals.tax': 'Pajak',
  'totals.tax_included': 'Sudah termasuk pajak',
  'totals.title': 'Ringkasan pembayaran',
  'totals.total': 'Total bayar',
  'totals.voucher': 'Voucher ({{code}})',

  'validation.phone_required': 'Isi nomor HP-mu.',
}
