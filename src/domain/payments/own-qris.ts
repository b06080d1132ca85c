import type { Minor } from '../money.ts'
import { cleanText } from '../text.ts'
import { crc16, field, withChecksum } from './qris.ts'

/** A merchant's reusable code, as on their sticker. */
export interface OwnQris {
  /** The code's text, untouched. */
  payload: string
  name: string
  city: string
  /** The national merchant id, which is printed on the sticker. A few codes have none. */
  nmid: string | null
}

/** Why a text is not one. `payer` is the code that a shopper's app shows to a cashier. */
export type QrisFault = 'several' | 'one_off' | 'foreign' | 'damaged' | 'payer' | 'link' | 'not_qris'

export type QrisReading = { qris: OwnQris } | { fault: QrisFault }

interface Field {
  tag: string
  value: string
  /** With its tag and length. */
  text: string
}

/** How every merchant's payment code begins. */
export const OPENING = '000201'
const PAYERS_OPENING = 'hQVDUFY'
const LINK = /\b[a-z]+:\/\/|^\W*([\w-]+\.)+[a-z]{2,}(\/|\W*$)/i

/** When a picture holds several codes, the fault that says most comes first. */
const TELLING: QrisFault[] = ['several', 'one_off', 'foreign', 'damaged', 'payer', 'link', 'not_qris']

/** The one reusable QRIS in a pasted text, or among the texts of a picture's codes. */
export function readQris(...texts: string[]): QrisReading {
  const readings = texts.flatMap(readingsOf)
  const found = readings.filter((reading) => 'qris' in reading)
  if (new Set(found.map(({ qris }) => qris.payload)).size > 1) return { fault: 'several' }
  const faults = readings.flatMap((reading) => ('fault' in reading ? reading.fault : []))
  return found[0] ?? { fault: TELLING.find((fault) => faults.includes(fault)) ?? 'not_qris' }
}

/** The code for one payment of so many rupiah. It asks for no tip or fee, so the amount is exact. */
export function qrisWithAmount(payload: string, amount: Minor): string {
  const fields = checkedFields(payload)
  if (!fields) throw new Error('Only a sound QRIS can be given an amount')
  const between = (first: string, last: string): string[] =>
    fields.filter(({ tag }) => tag >= first && tag <= last && tag !== '63').map(({ text }) => text)
  return withChecksum([
    OPENING,
    field('01', '12'),
    ...between('02', '53'),
    field('54', String(amount)),
    ...between('58', '99'),
  ])
}

function readingsOf(text: string): QrisReading[] {
  const codes = unwrappings(text).flatMap((line) =>
    [...line.matchAll(new RegExp(OPENING, 'g'))]
      .map(({ index }) => checkedFields(line.slice(index)))
      .filter((fields) => fields !== null),
  )
  if (codes.length > 0) return codes.map(judge)
  if (LINK.test(text)) return [{ fault: 'link' }]
  if (text.includes(PAYERS_OPENING)) return [{ fault: 'payer' }]
  return [{ fault: /^\W*000201|ID\.CO\.QRIS|5802ID/.test(text) ? 'damaged' : 'not_qris' }]
}

/** What a text may have been before it was pasted. The lengths and the checksum tell which it was. */
function unwrappings(text: string): string[] {
  const lines = cleanText(text)
    .replace(/\p{Zs}/gu, ' ')
    .split('\n')
  const bare = lines.map((line) => line.trim())
  // A line may have been broken at a space in the merchant's name or city.
  const spaced = bare.map((line, index) => bare.with(index, `${line} `).join(''))
  return [...new Set([text, lines.join(''), lines.join(' '), ...spaced])]
}

function judge(fields: Field[]): QrisReading {
  const value = (tag: string): string | undefined => valueIn(fields, tag)
  if (value('58') !== 'ID' || value('53') !== '360') return { fault: 'foreign' }
  if (value('01') === '12' || value('54') !== undefined) return { fault: 'one_off' }
  const name = cleanText(value('59') ?? '')
  if (!name || !fields.some(({ tag }) => tag >= '26' && tag <= '51')) return { fault: 'damaged' }
  const nmid = valueIn([...fieldsIn(value('51') ?? '', inCharacters)], '02') ?? null
  const payload = fields.map(({ text }) => text).join('')
  return { qris: { payload, name, city: cleanText(value('60') ?? ''), nmid } }
}

function valueIn(fields: Field[], tag: string): string | undefined {
  return fields.find((each) => each.tag === tag)?.value
}

/** The fields up to and with the checksum, if that is right. Whatever follows it is ignored. */
function checkedFields(text: string): Field[] | null {
  // The standard counts a length in characters, and some issuers in bytes.
  for (const take of [inCharacters, inBytes]) {
    const fields = [...fieldsIn(text, take)]
    const code = fields.map((each) => each.text).join('')
    const last = fields.at(-1)
    if (last?.tag === '63' && last.value.toUpperCase() === crc16(code.slice(0, -4))) return fields
  }
  return null
}

function* fieldsIn(text: string, take: (text: string, length: number) => string): Generator<Field> {
  for (let rest = text; /^\d{4}/.test(rest);) {
    const value = take(rest.slice(4, 204), Number(rest.slice(2, 4)))
    yield { tag: rest.slice(0, 2), value, text: rest.slice(0, 4) + value }
    if (rest.startsWith('63')) return
    rest = rest.slice(4 + value.length)
  }
}

function inCharacters(text: string, length: number): string {
  return Array.from(text).slice(0, length).join('')
}

function inBytes(text: string, length: number): string {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(length)).read)
}
