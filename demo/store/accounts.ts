import { field, withChecksum } from '../../src/domain/payments/qris.ts'

/** Sound in form, but no acquirer has this domain, so no app can pay it. */
export const SAMPLE_QRIS = withChecksum([
  field('00', '01'),
  field('01', '11'),
  field('26', field('00', 'INVALID.CONTOH.WWW') + field('01', '000000000000000000')),
  field('51', field('00', 'INVALID.CONTOH.WWW') + field('02', 'ID0000000000000')),
  field('52', '5812'),
  field('53', '360'),
  field('58', 'ID'),
  field('59', 'TOKO CONTOH JANGAN BAYAR'),
  field('60', 'KOTA CONTOH'),
])

export const SAMPLE_ACCOUNT = {
  bank: 'Bank Contoh',
  number: '0000000000',
  holder: 'Toko Contoh (jangan transfer)',
}
