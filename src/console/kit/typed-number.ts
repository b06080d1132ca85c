/** What somebody typed into a number field, or NaN. A whole number may be grouped; a decimal takes a dot or a comma. */
export function readTypedNumber(text: string, decimals: number): number {
  const typed = text.replace(/\s/g, '')
  if (decimals === 0)
    return /^-?(\d+|\d{1,3}([.,])\d{3}(\2\d{3})*)$/.test(typed) ? Number(typed.replace(/[.,]/g, '')) : NaN
  return new RegExp(`^-?\\d+([.,]\\d{0,${decimals}})?$`).test(typed) ? Number(typed.replace(',', '.')) : NaN
}
