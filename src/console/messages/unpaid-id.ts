import type { messages as en } from './unpaid-en.ts'

export const messages: typeof en = {
  'unpaid.about':
    'Pesanan tamu yang belum dibayar, dikelompokkan menurut jaringan asalnya. Pembeli asli di satu Wi-Fi juga memakai jaringan yang sama, jadi centang yang palsu saja.',
  'unpaid.alert_one':
    'Ada {{count}} pesanan tamu yang tidak biasa dan belum dibayar di {{name}}. Pesanan ini tidak diterima otomatis.',
  'unpaid.alert_other':
    'Ada {{count}} pesanan tamu yang tidak biasa dan belum dibayar di {{name}}. Pesanan ini tidak diterima otomatis.',
  'unpaid.alert_blocking': 'Sebagian tamu sedang diblokir dari pesanan tunai di {{name}}.',
  'unpaid.all_guests': 'Semua tamu',
  'unpaid.ask_one': 'Batalkan {{count}} pesanan?',
  'unpaid.ask_other': 'Batalkan {{count}} pesanan?',
  'unpaid.ask_yes': 'Bersihkan dan blokir',
  'unpaid.blocks': 'Diblokir',
  'unpaid.blocks_about':
    'Tamu ini tidak bisa memesan dengan tunai, QRIS toko, atau transfer ke toko. Mereka tetap bisa bayar lewat gateway atau masuk ke akunnya.',
  'unpaid.blocks_everyone':
    'Ini tidak bisa diurungkan. Selama {{hours}} jam semua tamu tidak bisa memesan dengan tunai, QRIS toko, atau transfer ke toko. Mereka tetap bisa bayar lewat gateway atau masuk ke akunnya.',
  'unpaid.blocks_networks':
    'Ini tidak bisa diurungkan. Selama {{hours}} jam, tamu di jaringan yang sama tidak bisa memesan dengan tunai, QRIS toko, atau transfer ke toko. Mereka tetap bisa bayar lewat gateway atau masuk ke akunnya.',
  'unpaid.blocks_nobody':
    'Ini tidak bisa diurungkan. Jaringannya tidak diketahui, jadi tidak ada yang diblokir kecuali semua tamu diblokir.',
  'unpaid.choose': 'Centang pesanan dulu',
  'unpaid.clear_one': 'Bersihkan {{count}} pesanan dan blokir',
  'unpaid.clear_other': 'Bersihkan {{count}} pesanan dan blokir',
  'unpaid.cleared_one': '{{count}} pesanan dibersihkan',
  'unpaid.cleared_other': '{{count}} pesanan dibersihkan',
  'unpaid.every_guest': 'Blokir pesanan tunai dari semua tamu',
  'unpaid.every_guest_hint': 'Jika pesanan palsu terus datang dari jaringan baru',
  'unpaid.kept_one': '{{count}} pesanan dibiarkan karena sudah dibayar atau statusnya berubah.',
  'unpaid.kept_other': '{{count}} pesanan dibiarkan karena sudah dibayar atau statusnya berubah.',
  'unpaid.lift': 'Buka',
  'unpaid.lift_all': 'Buka semua blokir',
  'unpaid.lift_named': 'Buka blokir: {{name}}',
  'unpaid.lifted': 'Blokir dibuka',
  'unpaid.more': 'Ini {{limit}} pesanan terbaru. Bersihkan dulu untuk melihat sisanya.',
  'unpaid.network': '{{total}} pesanan dari satu jaringan',
  'unpaid.network_of': 'Jaringan pesanan {{order_no}}',
  'unpaid.none': 'Tidak ada pesanan tamu yang belum dibayar',
  'unpaid.none_body': 'Jika outlet dibanjiri pesanan palsu, bersihkan dari sini.',
  'unpaid.refresh': 'Muat ulang',
  'unpaid.review': 'Periksa',
  'unpaid.select_all': 'Pilih semua',
  'unpaid.select_none': 'Batal pilih',
  'unpaid.title': 'Belum bayar',
  'unpaid.units_one': '{{count}} item',
  'unpaid.units_other': '{{count}} item',
  'unpaid.unknown_network': '{{total}} pesanan dari jaringan tak dikenal',
  'unpaid.until': 'Sampai pukul {{time}}',
}
