import { expect, test } from 'vitest'
import { STICKER, stickerWith } from './own-qris.fixtures.ts'
import { qrisWithAmount, readQris } from './own-qris.ts'
import { crc16 } from './qris.ts'

const FOR_25_000 =
  '00020101021226620017ID.CO.EXAMPLE.WWW01189360000000000000000208TEST00010303UMI51440014ID.CO.QRIS.WWW0215ID00000000000000303UMI5204581253033605405250005802ID5911TOKO CONTOH6007JAKARTA61051011062070703A016304830F'
const SHOP = { payload: STICKER, name: 'TOKO CONTOH', city: 'JAKARTA', nmid: 'ID0000000000000' }

test.each([
  ['as it is', STICKER],
  ['with space around it', ` \t${STICKER} \r\n`],
  ['in quotes', `"${STICKER}"`],
  ['in curly quotes, after a label', `QRIS: “${STICKER}”.`],
  ['with a byte order mark and invisible characters', `\uFEFF${STICKER.replace('UMI', 'U\u200BMI')}`],
  ['with a no-break space', STICKER.replace(' ', '\u00A0')],
  ['broken at the space in its name', STICKER.replace(' ', '\n')],
  ['broken there and elsewhere', STICKER.replace(' ', '\r\n').replace('UMI', 'UMI\r\n  ')],
  ['twice', `${STICKER}\n${STICKER}`],
])('a sticker is read when pasted %s', (_, text) => {
  expect(readQris(text)).toEqual({ qris: SHOP })
})

test('a sticker is read when wrapped at any width', () => {
  for (let width = 20; width < STICKER.length; width++)
    expect(readQris(STICKER.replace(new RegExp(`.{${width}}`, 'g'), '$&\n'))).toEqual({ qris: SHOP })
})

test.each([
  ['characters', '5910KAFÉ 咖啡 ☕🍰', 'KAFÉ 咖啡 ☕🍰'],
  ['bytes', '5912KAFÉ 咖啡', 'KAFÉ 咖啡'],
])('a name beyond ASCII may be measured in %s, and keeps that with an amount', (_, field, name) => {
  const payload = stickerWith('5911TOKO CONTOH', field)
  expect(readQris(payload)).toEqual({ qris: { ...SHOP, payload, name } })
  const priced = qrisWithAmount(payload, 1000)
  expect(priced).toContain(`540410005802ID${field}6007`)
  expect(readQris(priced)).toEqual({ fault: 'one_off' })
})

test('the checksum is of UTF-8, and may be in small letters', () => {
  expect(crc16('é')).toBe('7ACB')
  expect(readQris(STICKER.replace(/2DE6$/, '2de6'))).toHaveProperty('qris.name', 'TOKO CONTOH')
})

test.each([
  ['one_off', FOR_25_000],
  ['one_off', stickerWith('5802ID', '540450005802ID')],
  ['foreign', stickerWith('53033605802ID', '53037025802SG')],
  ['damaged', STICKER.slice(0, -10)],
  ['damaged', STICKER.slice(10)],
  ['damaged', stickerWith('5911TOKO CONTOH', '')],
  ['payer', 'hQVDUFYwMWFNTwegAAAGAiAgUAdRUklTQ1BN'],
  ['link', 'https://qr.example/toko?id=000201'],
  ['link', ' "toko.example/bayar" '],
  ['not_qris', 'WIFI:S:Toko;T:WPA;P:rahasia;;'],
  ['not_qris', 'ID0000000000000'],
  ['not_qris', ''],
  ['several', `${STICKER}\n${stickerWith('CONTOH', 'TIRUAN')}`],
])('%s: %s', (fault, text) => {
  expect(readQris(text)).toEqual({ fault })
})

test('no changed character goes unnoticed', () => {
  for (let at = 0; at < STICKER.length; at++) {
    const changed = STICKER.slice(0, at) + (STICKER[at] === '7' ? '8' : '7') + STICKER.slice(at + 1)
    expect(readQris(changed)).toEqual({ fault: 'damaged' })
  }
})

test('among the codes of a picture, the QRIS counts, or else the nearest thing to one', () => {
  expect(readQris('https://toko.example', STICKER, FOR_25_000)).toEqual({ qris: SHOP })
  expect(readQris('https://toko.example', FOR_25_000)).toEqual({ fault: 'one_off' })
})

test('an amount makes a one-off code, with no tip or fee', () => {
  expect(qrisWithAmount(STICKER, 25_000)).toBe(FOR_25_000)
  expect(qrisWithAmount(stickerWith('5802ID', '55020256035005802ID'), 25_000)).toBe(FOR_25_000)
  expect(qrisWithAmount(stickerWith('010211', ''), 25_000)).toBe(FOR_25_000)
})
