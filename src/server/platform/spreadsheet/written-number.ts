export type Mark = '.' | ','

/** A number as somebody wrote it, with whatever stood before and after it. */
export interface WrittenNumber {
  /** In lower case, such as `rp`. */
  before: string
  after: string
  /** Where `doubt` is set, the value if that mark is the decimal one. It is a thousand times more if not. */
  value: number
  /** The lone mark in a number like `1.250`, which can be read either way. */
  doubt?: Mark
  /** The decimal mark, where this number shows it beyond doubt. */
  decimalMark?: Mark
  decimals: number
}

const MAX_LENGTH = 50
const PARTS =
  /^([-+]?) ?([\p{L}\p{Sc}]*)(?:(?<=\p{L})\.)? ?(-?)([.,]?\d(?:[\d.,' ]*\d)?)(e[-+]?\d{1,2})?(?:[.,]-{1,2}|\.)? ?(-?)([\p{L}\p{Sc}]*)\.?$/u

export const otherMark = (mark: Mark): Mark => (mark === '.' ? ',' : '.')

export function writtenNumber(cell: string): WrittenNumber | undefined {
  if (cell.length > MAX_LENGTH) return undefined
  const text = cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[−–]/g, '-')
    .replace(/’/g, "'")
    .replace(/^\((.*)\)$/, '-$1')
  const [, lead, before = '', inner, digits, exponent = '', trail, after = ''] = PARTS.exec(text) ?? []
  if (digits === undefined) return undefined
  const sign = [lead, inner, trail].includes('-') ? '-' : ''
  const [point, comma] = (['.', ','] as const).map((mark) => readWith(mark, digits))
  const reading = point?.fraction ? point : comma?.fraction ? comma : (point ?? comma)
  if (!reading) return undefined

  const { whole, fraction, mark } = reading
  const number = {
    before,
    after,
    value: Number(`${sign}${whole || 0}.${fraction}${exponent}`),
    decimals: fraction.length,
  }
  if (!/[.,]/.test(digits) || exponent) return number
  return point && comma ? { ...number, doubt: mark } : { ...number, decimalMark: mark }
}

/** The digits on each side of `mark`, if they make sense with it as the decimal mark. */
function readWith(mark: Mark, digits: string): { mark: Mark; whole: string; fraction: string } | undefined {
  const [whole = '', fraction = '', ...more] = digits.split(mark)
  const isWhole = /^(\d*|[1-9]\d{0,2}([.,' ])\d{3}(\2\d{3})*)$/.test(whole)
  if (more.length > 0 || !isWhole || !/^\d*$/.test(fraction)) return undefined
  return { mark, whole: whole.replace(/\D/g, ''), fraction }
}
