import type { messages as english } from './payment-en.ts'

export const messages: typeof english = {
  'result.earlier_order':
    'Percobaanmu sebelumnya ternyata berhasil, dan ini pesanannya. Perubahan setelah itu belum ikut dipesan.',
  'result.failed': 'Pesanan Gagal!',
  'result.see_order': 'Lihat detail pesanan',
  'result.success': 'Pesanan berhasil dibuat',
  'result.success_body': 'Pesananmu akan segera diproses. Tunjukkan nomornya dan bayar {{total}} di kasir.',
  'result.title': 'Pesananmu',
}
