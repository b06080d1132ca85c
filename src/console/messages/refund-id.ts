import type { messages as english } from './refund-en.ts'

export const messages: typeof english = {
  'give_refund.all_given': 'Pesanan ini sudah di-refund seluruhnya.',
  'give_refund.amount': 'Nominal',
  'give_refund.amount_hint': 'Maksimal {{amount}}, termasuk pajak.',
  'give_refund.amount_required': 'Isi nominal refund.',
  'give_refund.by': 'Yang di-refund',
  'give_refund.by_amount': 'Nominal tertentu',
  'give_refund.by_lines': 'Sebagian barang',
  'give_refund.by_whole': 'Semuanya',
  'give_refund.cancelled': 'Pesanan ini sudah dibatalkan, jadi seluruh dananya dikembalikan.',
  'give_refund.cash': 'Uang tunai saya kembalikan sekarang',
  'give_refund.cash_hint': 'Jika tidak, masuk ke daftar Refund.',
  'give_refund.confirm': 'Refund {{amount}}?',
  'give_refund.confirm_body':
    'Kepada {{customer_name}}, untuk pesanan {{order_no}}. Refund tidak bisa dibatalkan.',
  'give_refund.confirm_yes': 'Ya, refund',
  'give_refund.direct':
    'Dibayar dengan {{payment_mode_name}}. Jika tidak dikembalikan tunai, pembeli akan diminta nomor rekeningnya.',
  'give_refund.earlier': 'Sudah di-refund: {{amount}} ({{reason}})',
  'give_refund.fewer': 'Kurangi refund {{name}}',
  'give_refund.given': '{{orderNo}}: refund {{amount}} diberikan',
  'give_refund.items': 'Jumlah tiap barang',
  'give_refund.items_hint': 'Diskon, biaya layanan, dan pajak tiap barang ikut dihitung.',
  'give_refund.items_required': 'Pilih minimal satu barang.',
  'give_refund.just_given':
    '{{amount}} baru saja di-refund ({{reason}}). Lanjutkan hanya jika masih ada yang kurang.',
  'give_refund.more': 'Tambah refund {{name}}',
  'give_refund.nothing_left': 'Tidak ada lagi yang bisa di-refund',
  'give_refund.online':
    'Dibayar dengan {{payment_mode_name}}. Jika gateway tidak bisa mengembalikannya, dana masuk ke daftar Refund untuk Anda transfer.',
  'give_refund.open': 'Refund',
  'give_refund.points_one': '{{count}} poin member juga dikembalikan.',
  'give_refund.points_other': '{{count}} poin member juga dikembalikan.',
  'give_refund.reason_hint': 'Pembeli melihatnya di halaman pesanan.',
  'give_refund.reason_required': 'Isi alasan refund.',
  'give_refund.refunded_units': '{{refunded_qty}} di-refund',
  'give_refund.stays_open': 'Pesanan tetap berjalan. Untuk menghentikannya juga, batalkan pesanan.',
  'give_refund.submit': 'Refund {{amount}}',
  'give_refund.title': 'Refund pesanan {{order_no}}',
  'give_refund.units': 'Jumlah {{name}} yang di-refund',
  'give_refund.unpaid': 'Pesanan ini belum dibayar.',

  'refund.account_changed':
    'Pembeli mengganti rekeningnya. Jika dana belum dikirim, pakai rekening yang baru.',
  'refund.account_earlier': 'Sebelumnya: {{account_name}}',
  'refund.account_new': 'Baru: {{account_name}}',
  'refund.account_required': 'Pilih rekening yang Anda transfer.',
  'refund.account_text': '{{bank_name}} {{account_number}} a.n. {{account_name}}',
  'refund.changed_body':
    'Refund {{order_no}} tercatat dikirim ke {{paid}}. Pembeli sekarang meminta {{wanted}}. Jangan kirim lagi: hubungi {{customer_phone}} untuk memastikan dananya masuk.',
  'refund.changed_title': 'Pembeli mengganti rekening',
  'refund.which_account': 'Dana dikirim ke rekening mana?',
}
