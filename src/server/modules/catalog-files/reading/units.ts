const THOUSAND = 1000
const MILLION = 1_000_000

export const SCALES = new Map(
  Object.entries({ k: THOUSAND, rb: THOUSAND, ribu: THOUSAND, jt: MILLION, juta: MILLION }),
)

export const GRAMS = new Map(
  Object.entries({ g: 1, gm: 1, gr: 1, gram: 1, grams: 1, kg: 1000, lb: 453.592, lbs: 453.592, oz: 28.3495 }),
)

const SIGNS: Record<string, string[]> = {
  IDR: ['rp', 'rupiah'],
  USD: ['$', 'us$'],
  SGD: ['$', 's$'],
  AUD: ['$', 'a$'],
  CAD: ['$', 'c$'],
  NZD: ['$', 'nz$'],
  HKD: ['$', 'hk$'],
  MYR: ['rm'],
  EUR: ['€'],
  GBP: ['£'],
  JPY: ['¥'],
  PHP: ['₱'],
  THB: ['฿'],
  INR: ['₹'],
}

/** `sign` is in lower case, and no sign at all suits any currency. */
export function isSignOf(currency: string, sign: string): boolean {
  return sign === '' || sign === currency.toLowerCase() || Boolean(SIGNS[currency]?.includes(sign))
}

/** Dozens and thousands are left out, as they change the number. */
export function isCountUnit(unit: string): boolean {
  return /^(|pcs?|pieces?|units?|items?|ea|buah|bh|biji|porsi|cups?|gelas|botol|bungkus|pak|packs?|box|dus|lembar|pasang|kg)$/.test(
    unit,
  )
}

/** An outlet's name in square brackets says nothing of units. */
const unitsPart = (heading: string): string => heading.toLowerCase().replace(/\[(?!\w{1,3}\]).*/, '')

export function currencyNamedIn(heading: string): string {
  return /\b(rp|rupiah|idr|usd|sgd|myr|eur|gbp|aud)\b|[$€£]/.exec(unitsPart(heading))?.[0] ?? ''
}

export function scaleNamedIn(heading: string): number {
  return /\b(ribu|ribuan|rb|000)\b|\(k\)/.test(unitsPart(heading)) ? THOUSAND : 1
}

export function weightUnitNamedIn(heading: string): string | undefined {
  return heading
    .toLowerCase()
    .match(/[a-z]+/g)
    ?.find((word) => GRAMS.has(word))
}
