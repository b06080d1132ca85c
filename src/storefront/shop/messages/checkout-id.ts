import type { messages as english } from './checkout-en.ts'

export const messages: typeof english = {
  'cart.check_out': 'Lanjut bayar',
  'cart.empty_body': 'Pilih menu favoritmu, nanti muncul di sini.',
  'cart.empty_title': 'Keranjangmu masih kosong',
  'cart.fix_lines': 'Ubah atau hapus produk yang ditandai untuk melanjutkan.',
  'cart.note': 'Catatan untuk outlet (opsional)',
  'cart.note_example': 'Contoh: tidak perlu alat makan',
  'cart.price_changed': 'Harga berubah dari {{was}} menjadi {{now}}.',
  'cart.receiving': 'Cara menerima pesanan',
  'cart.remove': 'Hapus',
  'cart.remove_body': '{{name}} akan dihapus dari keranjangmu.',
  'cart.remove_named': 'Hapus {{name}}',
  'cart.remove_title': 'Hapus produk ini?',

  'checkout.cash_detail': 'Bayar di kasir saat mengambil pesanan',
  'checkout.edit_cart': 'Ubah keranjang',
  'checkout.method': 'Metode pembayaran',
  'checkout.place': 'Buat pesanan',
  'checkout.test_mode': 'Toko ini masih dalam mode uji coba, jadi pesanan tidak sungguhan.',
  'checkout.title': 'Pembayaran',
  'checkout.unconfirmed':
    'Pesananmu senilai {{total}} belum terkonfirmasi. Aman untuk dicoba lagi: pesanan tidak akan dobel.',
}
