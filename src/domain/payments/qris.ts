import type { Minor } from '../money.ts'

interface QrisMerchant {
  /** Reversed, as in `ID.CO.BANK.WWW`. */
  acquirerDomain: string
  account: string
  name: string
  city: string
}

/** A code for one payment of so many rupiah, to a restaurant in Indonesia. Every text must be ASCII. */
export function qrisPayload(merchant: QrisMerchant, amount: Minor, billNumber: string): string {
  const fields = [
    field('00', '01'),
    field('01', '12'),
    field('26', field('00', merchant.acquirerDomain) + field('01', merchant.account)),
    field('52', '5812'),
    field('53', '360'),
    field('54', String(amount)),
    field('58', 'ID'),
    field('59', merchant.name),
    field('60', merchant.city),
    field('62', field('01', billNumber)),
  ]
  return withChecksum(fields)
}

export function withChecksum(fields: string[]): string {
  // The checksum covers its own tag and length.
  const checked = `${fields.join('')}6304`
  return checked + crc16(checked)
}

/** CRC-16/CCITT-FALSE of the text's UTF-8, as four hex digits. */
export function crc16(text: string): string {
  let crc = 0xffff
  for (const byte of new TextEncoder().encode(text)) {
    crc ^= byte << 8
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x8000 ? 0x1021 : 0)) & 0xffff
  }
  return crc.toString(16).toUpperCase().padStart(4, '0')
}

export function field(tag: string, value: string): string {
  return `${tag}${String(value.length).padStart(2, '0')}${value}`
}
