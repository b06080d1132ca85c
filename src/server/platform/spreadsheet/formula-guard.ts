/** What a spreadsheet would run. Apostrophes before it are counted in, so that guarding can be undone exactly. */
const FORMULA = /^'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/

export function guarded(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text
}

export function unguarded(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text
}
