import type { messages as en } from './team-en.ts'

export const messages: typeof en = {
  'account.change_password': 'Ganti kata sandi',
  'account.current_password': 'Kata sandi saat ini',
  'account.email_hint': 'Pemilik bisa mengubahnya di bagian Tim.',
  'account.new_password': 'Kata sandi baru',
  'account.password_changed': 'Kata sandi sudah diganti',
  'account.password_intro': 'Setelah diganti, akun Anda akan keluar dari semua perangkat lain.',
  'account.profile': 'Profil',

  'activity.empty': 'Belum ada aktivitas',
  'activity.empty_body': 'Setiap perubahan di konsol tercatat di sini, beserta siapa yang melakukannya.',
  'activity.everybody': 'Semua orang',
  'activity.person': 'Dilakukan oleh',

  'link.dead_body':
    'Jika sudah membuat kata sandi, silakan masuk. Jika belum, minta tautan baru kepada pengirimnya.',
  'link.dead_title': 'Tautan ini sudah dipakai atau kedaluwarsa',
  'link.intro':
    'Selamat datang di {{store}}. Tautan ini hanya berlaku sekali. Selanjutnya, masuk dengan email dan kata sandi ini.',
  'link.password_submit': 'Simpan dan masuk',
  'link.password_title': 'Buat kata sandi Anda',

  'password.forgot': 'Lupa kata sandi?',
  'password.forgot_owner':
    'Pemilik: minta kepada pemilik lain, atau minta pengelola server menjalankan “etalase reset-owner”.',
  'password.forgot_staff':
    'Staf: minta pemilik mengatur ulangnya di bagian Tim. Anda akan mendapat tautan untuk membuat yang baru.',
  'password.hide': 'Sembunyikan',
  'password.owner': 'Kata sandi Anda',
  'password.owner_hint': 'Selalu diminta saat Anda mengubah tujuan uang masuk. Perubahannya dicatat.',
  'password.rule': 'Minimal {{length}} karakter.',
  'password.show': 'Lihat',
  'password.too_short': 'Terlalu pendek. Gunakan minimal {{length}} karakter.',

  'team.access': 'Akses',
  'team.add': 'Tambah anggota',
  'team.add_submit': 'Tambah dan buat tautan',
  'team.email_hint': 'Dipakai untuk masuk. Tidak ada email yang dikirim ke alamat ini.',
  'team.gone': 'Orang itu tidak ada di tim',
  'team.intro': 'Beri setiap orang akunnya sendiri, agar siapa melakukan apa tercatat di Aktivitas.',
  'team.link': 'Tautan sekali pakai',
  'team.link_body':
    'Dengan tautan ini, {{name}} membuat kata sandi lalu masuk. Berlaku sekali, selama {{days}} hari.',
  'team.link_done': 'Selesai',
  'team.link_hint': 'Hanya ditampilkan sekarang. Jika hilang, buat tautan baru.',
  'team.link_message': 'Halo {{name}}, buat kata sandi untuk konsol {{store}} di sini: {{url}}',
  'team.link_title': 'Kirim tautan ini ke {{name}}',
  'team.link_whatsapp': 'Kirim lewat WhatsApp',
  'team.name': 'Nama',
  'team.new_link': 'Buat tautan baru',
  'team.no_password': 'Belum ada kata sandi',
  'team.outlets': 'Bertugas di',
  'team.outlets_none': 'Staf perlu outlet tempat bertugas. Tambahkan dulu di bagian Outlet.',
  'team.own_role': 'Anda pemilik. Hanya pemilik lain yang bisa mengubahnya, agar toko selalu punya pemilik.',
  'team.owner': 'Pemilik',
  'team.owner_detail': 'Semuanya, termasuk harga, kunci pembayaran, dan tim.',
  'team.remove': 'Hapus dari tim',
  'team.remove_body': 'Akunnya langsung keluar dari semua perangkat. Riwayatnya tetap ada di Aktivitas.',
  'team.remove_title': 'Hapus {{name}}?',
  'team.removed': '{{name}} sudah dihapus',
  'team.reset': 'Atur ulang kata sandi',
  'team.reset_body':
    'Kata sandinya tidak berlaku lagi dan akunnya keluar dari semua perangkat. Anda mendapat tautan agar ia bisa membuat yang baru.',
  'team.reset_title': 'Atur ulang kata sandi {{name}}?',
  'team.role': 'Peran',
  'team.staff': 'Staf outlet',
  'team.staff_at': 'Staf di {{outlets}}',
  'team.staff_detail': 'Pesanan, stok, dan laporan harian outletnya sendiri.',
  'team.staff_nowhere': 'Staf, belum punya outlet',
  'team.you': 'Anda',
}
