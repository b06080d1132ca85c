import type { messages as english } from './tables-en.ts'

export const messages: typeof english = {
  'nav.tables': 'Meja',

  'call.answered': 'Sudah didatangi',
  'call.bill': '{{table}} minta bill',
  'call.more_one': '{{first}}, dan {{count}} meja lain memanggil',
  'call.more_other': '{{first}}, dan {{count}} meja lain memanggil',
  'call.nobody': 'Tidak ada orang',
  'call.staff': '{{table}} memanggil',

  'cards.add': 'Tambah meja',
  'cards.added_one': '{{count}} meja ditambahkan',
  'cards.added_other': '{{count}} meja ditambahkan',
  'cards.added_none': 'Meja-meja itu sudah ada.',
  'cards.address': 'Alamat meja ini',
  'cards.delete_body': 'Kartunya tidak bisa dipakai lagi. Pesanan lamanya tetap tersimpan.',
  'cards.from': 'Dari nomor',
  'cards.intro': 'Cetak kartunya, gunting, lalu taruh satu di tiap meja. Kartu mengarah ke {{host}}.',
  'cards.makes': 'Membuat {{names}}. Kosongkan nomornya untuk satu meja saja.',
  'cards.name': 'Nama',
  'cards.none': 'Belum ada meja',
  'cards.none_body': 'Tiap meja mendapat kartu QR. Tamu memindainya lalu memesan dari HP sendiri.',
  'cards.print': 'Cetak semua kartu',
  'cards.print_this': 'Cetak kartu ini',
  'cards.qr': 'Kode QR {{name}}',
  'cards.range': 'Isi kedua nomor, yang kecil dulu, paling banyak {{max}} meja.',
  'cards.replace': 'Ganti kode',
  'cards.replace_body':
    'Kartu lama dan semua fotonya tidak bisa dipakai lagi, jadi cetak yang baru. Tamu yang sudah dilayani tetap bisa memesan.',
  'cards.replace_title': 'Ganti kode {{name}}?',
  'cards.replaced': 'Kode {{name}} sudah diganti. Cetak kartunya.',
  'cards.title': 'Kartu QR',
  'cards.to': 'Sampai nomor',

  'floor.close': 'Tutup',
  'floor.close_body':
    'HP tamunya tidak bisa memesan lagi di sini, dan tamu berikutnya tidak melihat pesanannya.',
  'floor.close_title': 'Tutup {{table_name}}?',
  'floor.close_yes': 'Tutup meja',
  'floor.closed': '{{table_name}} ditutup',
  'floor.free': 'Kosong',
  'floor.left_open': 'Belum ditutup',
  'floor.left_open_body': 'Tamu ini sepertinya sudah pergi sebelum semuanya dibayar. Mejanya sudah kosong.',
  'floor.let_in': 'Izinkan lagi',
  'floor.move': 'Pindah',
  'floor.move_none': 'Tidak ada meja yang kosong.',
  'floor.move_title': 'Pindahkan {{table_name}} ke',
  'floor.moved': 'Dipindahkan ke {{name}}',
  'floor.nobody': 'Belum ada. Meja muncul di sini begitu ada pesanan pertama.',
  'floor.none_staff': 'Outlet ini belum punya meja',
  'floor.not_closed': 'Meja belum ditutup',
  'floor.owed': 'Belum dibayar',
  'floor.paid': 'Lunas',
  'floor.seated': 'Terisi',
  'floor.shut_out_one':
    '{{name}}: {{count}} HP ditolak dan tidak bisa memesan atau memanggil. Jika terus berulang, ganti kodenya.',
  'floor.shut_out_other':
    '{{name}}: {{count}} HP ditolak dan tidak bisa memesan atau memanggil. Jika terus berulang, ganti kodenya.',
  'floor.since': 'Sejak {{time}} · PIN {{pin}}',
  'floor.title': 'Sekarang',

  'round.look_first': 'Pastikan ada tamu di {{table_name}} sebelum menerima.',
  'round.refusal':
    'HP ini tidak bisa memesan di meja ini selama 12 jam. Jika tidak dicentang, tamu bisa memesan lagi.',
  'round.moved': 'PINDAH MEJA',
}
