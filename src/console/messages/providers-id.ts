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
  'couriers.need_address': 'alamat',
  'couriers.need_phone': 'nomor telepon',
  'couriers.need_pin': 'titik lokasi',
  'couriers.need_postal_code': 'kode pos',
  'couriers.no_postal_code':
    'Outlet ini belum punya kode pos, jadi kurir paket seperti JNE tidak ditawarkan. Kurir instan dan same day tetap bisa.',
  'couriers.off': 'Kurir belum aktif di sini. Lengkapi {{needs}}.',
  'couriers.postal_code': 'Kode pos',
  'couriers.postal_code_hint': 'Diperlukan oleh kurir paket.',
  'couriers.postal_code_invalid': 'Kode pos terdiri dari 5 angka, misalnya 12730.',
  'couriers.price_changed': 'Tagihan kurir {{fcharged}}. Pembeli membayar ongkir {{fpaid}}.',
  'couriers.setup': 'Sebelum mengirim',
  'gateway.body':
    'Mulai sekarang pembeli membayar lewat {{name}}, dengan metode yang tersedia di sana. Jangan hapus kunci {{before}}: pembayaran yang masih berjalan dan refund-nya masih memerlukannya.',
  'gateway.done': 'Pembayaran baru kini lewat {{name}}',
  'gateway.hint': 'Setiap pembayaran dan refund-nya tetap di gateway tempat pembayaran itu dimulai.',
  'gateway.legend': 'Pembayaran baru lewat',
  'gateway.remove_body':
    'Setelah ini, refund untuk pembayarannya harus dikirim manual, dan chargeback tidak lagi diberitahukan. Kunci tidak bisa dihapus selama masih ada pembayaran atau refund yang berjalan.',
  'gateway.title': 'Beralih ke {{name}}?',
  'gateway.yes': 'Alihkan',
  'goods.as_usual': 'Sama dengan barang utama',
  'goods.beauty': 'Kecantikan',
  'goods.by_group': 'Kelompok yang berbeda',
  'goods.collection': 'Barang koleksi',
  'goods.electronic': 'Elektronik',
  'goods.fashion': 'Pakaian dan aksesori',
  'goods.food_and_drink': 'Makanan dan minuman',
  'goods.frozen_food': 'Makanan beku',
  'goods.groceries': 'Sembako',
  'goods.healthcare': 'Kesehatan',
  'goods.hobby': 'Hobi',
  'goods.home_accessories': 'Perlengkapan rumah',
  'goods.intro':
    'Kurir diberi tahu jenis setiap barang. Untuk makanan dan minuman, ini memengaruhi driver yang ditugaskan.',
  'goods.others': 'Barang umum',
  'goods.outdoor_gear': 'Perlengkapan outdoor',
  'goods.sparepart': 'Suku cadang',
  'goods.title': 'Jenis barang kiriman',
  'goods.usual': 'Barang utama toko',
  'nav.codes': 'Kode uji',
  'whatsapp.body_en': 'Isi dalam bahasa Inggris (bahasa en)',
  'whatsapp.body_id': 'Isi dalam bahasa Indonesia (bahasa id)',
  'whatsapp.code_steps':
    'Di WhatsApp Manager, buat template berkategori Autentikasi dengan tombol Salin kode. Teksnya disediakan oleh Meta.',
  'whatsapp.copy_en': 'Salin teks Inggris',
  'whatsapp.copy_id': 'Salin teks Indonesia',
  'whatsapp.sample': 'Contoh untuk variabel {{number}}',
  'whatsapp.tracking_rules':
    'Tautan hanya dikirim ke pembeli yang mencentang pilihannya saat checkout. Kode didahulukan: tautan berhenti dikirim begitu dua perlima batas nomor harian terpakai.',
  'whatsapp.tracking_steps':
    'Buat template berkategori Utilitas, dalam bahasa yang sama dengan template kode. Pilih variabel berupa angka, tanpa header atau tombol, lalu tempel salah satu teks ini sebagai isinya.',
}
