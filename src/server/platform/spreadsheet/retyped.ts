import { writtenNumber } from './written-number.ts'

/** All that a spreadsheet keeps of a number. */
const DIGITS_KEPT = 15
const MAX_LENGTH = 40

const MONTHS = [
  'jan',
  'feb',
  'mar',
  'apr',
  'm(ay|ei)',
  'jun',
  'jul',
  'a[ug][gu]',
  'sep',
  'o[ck]t',
  'nov',
  'de[cs]',
].map((start) => new RegExp(`^${start}(uar[yi]|ruar[yi]|ch|et|il|[eiy]|st|stus|tember|ober|ember)?$`, 'i'))
const SHOWN_NUMBER = /^-?(0|0[.,]\d+|[1-9][\d.,]*)(e[-+]\d+)?$/i
const SHORTENED = /^\d(?:[.,](\d+))?e\+\d{2,}$/i

/** As `8.991E+12`, from which a barcode cannot be had again. */
export const hasLostDigits = (cell: string): boolean => SHORTENED.test(cell)

/** A spreadsheet may take this text for a number, a date or a truth value, and save it spelled its own way. */
export function mayBeRetyped(text: string): boolean {
  return (
    text.length <= MAX_LENGTH &&
    (valuesOf(text).length > 0 || datePartsOf(text).length > 0 || /^(true|false)$/i.test(text))
  )
}

/** The cell is what a spreadsheet makes of `original` without being asked, such as `123` of `00123`. */
export function isRetyped(cell: string, original: string): boolean {
  if (cell === original || !mayBeRetyped(original)) return false
  if (/^(TRUE|FALSE)$/.test(cell)) return cell === original.toUpperCase()
  return isSameNumber(cell, original) || isSameDate(cell, original)
}

function isSameNumber(cell: string, original: string): boolean {
  if (!SHOWN_NUMBER.test(cell)) return false
  // Digits past those kept come back as zeros, so any others were typed.
  const digits = cell.replace(/\D/g, '')
  const shortened = SHORTENED.exec(cell)
  if (!shortened && /[1-9]/.test(digits.slice(DIGITS_KEPT))) return false
  const precision = shortened ? Math.min(1 + (shortened[1]?.length ?? 0), DIGITS_KEPT) : DIGITS_KEPT
  const cutOff = original.slice(0, DIGITS_KEPT).padEnd(original.length, '0')
  return [...valuesOf(original), ...valuesOf(cutOff)].some((value) =>
    valuesOf(cell).includes(Number(value.toPrecision(precision))),
  )
}

/** Two where a mark may be read either way. */
function valuesOf(text: string): number[] {
  if (/^\d+([.,]\d+)?e\+?\d+$/i.test(text)) return [Number(text.replace(',', '.'))]
  const number = writtenNumber(text)
  if (!number || number.before || number.after) return []
  return number.doubt ? [number.value, Math.round(number.value * 1000)] : [number.value]
}

/** A spreadsheet reorders the parts of a date, and adds the year or names the month. */
function isSameDate(cell: string, original: string): boolean {
  const [shown, typed] = [datePartsOf(cell), datePartsOf(original)]
  const isWrittenOut = shown.length === 3 || /[a-z]/i.test(cell)
  const isReformatted =
    cell.length !== original.length || cell.replace(/\d/g, '') !== original.replace(/\d/g, '')
  return isWrittenOut && isReformatted && typed.length > 0 && typed.every((part) => shown.includes(part))
}

/** Years without their century. Empty for what is not like a date or a time. */
function datePartsOf(text: string): number[] {
  const parts = text.split(/[-/.: ]|(?<=[a-z])(?=\d)/i).map((part) => {
    if (/^(\d\d?|(19|20)\d\d)$/.test(part)) return Number(part) % 100
    return MONTHS.findIndex((month) => month.test(part)) + 1 || NaN
  })
  return parts.length >= 2 && parts.length <= 3 && !parts.includes(NaN) ? parts : []
}
