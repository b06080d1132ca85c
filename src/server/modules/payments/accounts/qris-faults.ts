import { type OwnQris, type QrisFault, readQris } from '../../../../domain/payments/own-qris.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import type { Localized } from '../../../platform/text/localized.ts'

const FAULT_TEXTS: Record<QrisFault | 'unreadable', Localized> = {
  unreadable: {
    en: 'No code could be read in this picture. It may be blurred, dark or cut off. Take it again from closer, with the whole code in view and no glare.',
    id: 'Tidak ada kode yang terbaca di gambar ini. Mungkin buram, gelap, atau terpotong. Foto ulang lebih dekat, dengan seluruh kode terlihat dan tanpa pantulan cahaya.',
  },
  several: {
    en: 'There is more than one QRIS here. Give only the one that you want to be paid to.',
    id: 'Ada lebih dari satu QRIS di sini. Pakai satu saja, yang akan menerima pembayaran.',
  },
  one_off: {
    en: 'This is a one-off QRIS, made for one payment or one amount. Use your permanent (static) code, such as the sticker at your counter.',
    id: 'Ini QRIS sekali pakai, untuk satu pembayaran atau satu nominal. Pakai kode tetap (statis) Anda, misalnya stiker di kasir.',
  },
  foreign: {
    en: 'This is a payment code for another country or currency. Only an Indonesian QRIS in rupiah can be used.',
    id: 'Ini kode pembayaran untuk negara atau mata uang lain. Hanya QRIS Indonesia dalam rupiah yang bisa dipakai.',
  },
  damaged: {
    en: 'This QRIS is damaged: part of it is missing or has been changed. Copy all of it again, or photograph the original.',
    id: 'QRIS ini rusak: ada bagian yang hilang atau berubah. Salin ulang seluruhnya, atau foto QRIS aslinya.',
  },
  payer: {
    en: 'This is the code that an app shows in order to pay. Use the QRIS that your customers scan.',
    id: 'Ini kode yang ditampilkan aplikasi untuk membayar. Pakai QRIS yang dipindai pembeli Anda.',
  },
  link: {
    en: 'This is a link, not a QRIS. If it opens your QRIS, take a screenshot of the code there.',
    id: 'Ini tautan, bukan QRIS. Kalau tautan itu membuka QRIS Anda, ambil screenshot kodenya di sana.',
  },
  not_qris: {
    en: 'This is some other code or text, not a QRIS. Yours has the QRIS logo, the name of your business and an NMID above it.',
    id: 'Ini kode atau teks lain, bukan QRIS. QRIS Anda memuat logo QRIS, nama usaha, dan NMID di atas kodenya.',
  },
}

/** The one reusable QRIS among these texts. A picture in which nothing could be read has none at all. */
export function requireQris(texts: string[]): OwnQris {
  const reading = texts.length > 0 ? readQris(...texts) : ({ fault: 'unreadable' } as const)
  if ('qris' in reading) return reading.qris
  throw new ApiError('INVALID_QRIS', FAULT_TEXTS[reading.fault], { data: () => reading })
}
