import type { messages as en } from './payments-en.ts'

export const messages: typeof en = {
  'accounts.about':
    'Pembeli transfer ke rekening bank atau dompet digital Anda, lalu staf mengonfirmasi bahwa dananya sudah masuk.',
  'accounts.add': 'Tambah rekening',
  'accounts.bad_number': 'Masukkan 5 sampai 20 angka. Boleh pakai spasi, titik, atau tanda hubung.',
  'accounts.bank': 'Bank atau dompet digital',
  'accounts.bank_hint': 'Nama apa saja, misalnya BCA, Bank Jateng, atau DANA.',
  'accounts.confirm': 'Simpan rekening',
  'accounts.confirm_title': 'Terima transfer di rekening ini?',
  'accounts.confirmed_by_staff':
    'Staf mengonfirmasi tiap pembayaran di papan pesanan, setelah mengecek aplikasi bank atau dompet digital Anda.',
  'accounts.continue': 'Lanjut',
  'accounts.edit': 'Ubah rekening',
  'accounts.edit_named': 'Ubah {{name}}',
  'accounts.holder': 'Atas nama',
  'accounts.holder_hint': 'Sesuai yang tampil di bank, supaya pembeli bisa mencocokkan sebelum transfer.',
  'accounts.listed': 'Rekening ini sudah ada dalam daftar.',
  'accounts.number': 'Nomor rekening',
  'accounts.number_hint': 'Untuk dompet digital, isi nomor HP-nya.',
  'accounts.remove': 'Hapus',
  'accounts.remove_named': 'Hapus {{name}}',
  'accounts.remove_title': 'Hapus rekening ini?',
  'accounts.switch': 'Terima transfer',
  'accounts.title': 'Rekening Anda sendiri',
  'accounts.unique': 'Tambahkan kode unik',
  'accounts.unique_about':
    'Tiap transfer ditambah paling banyak {{most}}, supaya nominal yang sama bisa dibedakan.',

  'cash.about': 'Siapa yang boleh bayar tunai. Kurir tidak pernah menerima tunai.',
  'cash.anyone': 'Siapa saja',
  'cash.counter': 'Saat ambil sendiri',
  'cash.delivery': 'Saat diantar toko (COD)',
  'cash.every_outlet': 'Semua outlet',
  'cash.members': 'Member saja',
  'cash.mixed': 'Berbeda per outlet',
  'cash.no_outlet': 'Siapa saja boleh bayar tunai. Setelah punya outlet, Anda bisa membatasinya di sini.',
  'cash.nobody': 'Tidak diterima',
  'cash.outlet': 'Outlet',
  'cash.stranded_members':
    'Tamu tidak punya cara bayar untuk {{way}} di {{outlets}}. Tambahkan QRIS atau rekening, atau terima tunai dari siapa saja.',
  'cash.stranded_nobody':
    'Belum ada cara bayar untuk {{way}} di {{outlets}}. Tambahkan QRIS atau rekening, atau terima tunai.',
  'cash.title': 'Tunai',
  'cash.way_counter': 'ambil sendiri',
  'cash.way_delivery': 'pengantaran',

  'qris.about':
    'Pakai stiker yang sudah Anda punya. Tiap pesanan menampilkan kode Anda dengan nominal yang pas, dan uangnya langsung masuk ke Anda, tanpa biaya dari kami.',
  'qris.check': 'Periksa teks',
  'qris.confirm': 'Ya, simpan',
  'qris.confirm_body':
    'Pembeli akan membayar ke merchant ini. Cocokkan nama dan NMID-nya dengan yang Anda terima dari bank atau dompet digital.',
  'qris.confirm_title': 'Benar ini usaha Anda?',
  'qris.other_outlets': 'Outlet lainnya',
  'qris.outlet': 'Tambahkan kode untuk',
  'qris.paste': 'Tempel teksnya',
  'qris.pick': 'Foto atau unggah',
  'qris.pick_hint':
    'Foto stiker, atau screenshot dari aplikasi merchant maupun PDF. Gambarnya tidak disimpan.',
  'qris.remove_body': 'Pesanan baru tidak bisa lagi dibayar ke kode ini.',
  'qris.remove_falls_back': 'Pesanan baru di outlet ini akan dibayar ke kode toko.',
  'qris.remove_title': 'Hapus QRIS {{name}}?',
  'qris.replace': 'Ganti dari gambar',
  'qris.replaces': 'Ini menggantikan kode {{name}}.',
  'qris.saved': 'QRIS Anda tersimpan',
  'qris.switch': 'Terima QRIS sendiri',
  'qris.test': 'Uji',
  'qris.test_alt': 'QRIS senilai {{amount}} untuk {{name}}',
  'qris.test_body':
    'Bayar {{amount}} dengan kode ini dari HP Anda, lalu cek apakah dananya masuk ke {{name}}. Ini pembayaran sungguhan.',
  'qris.test_done': 'Selesai',
  'qris.test_named': 'Uji {{name}}',
  'qris.test_refused':
    'Sebagian aplikasi menolak kode yang memuat nominal. Pembeli lalu bisa memakai kode asli Anda, dan mengetik nominalnya sendiri.',
  'qris.test_save': 'Simpan gambar',
  'qris.test_title': 'Coba bayar sekali',
  'qris.text': 'Teks QRIS',
  'qris.text_hint': 'Tempel hanya teks yang terbaca oleh aplikasi pemindai. Awalannya 000201.',
  'qris.title': 'QRIS Anda sendiri',
  'qris.used_at': 'Untuk: {{place}}',
  'qris.whole_store': 'Seluruh toko',
}
