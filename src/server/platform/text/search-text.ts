/** Longer runs are cut, which keeps every word within what an index entry can hold. */
const MAX_WORD_LENGTH = 40

/** Text without case, accents, apostrophes or uneven spacing. Done here so that no database locale plays a part. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|['’]/g, '')
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .trim()
}

/** Runs of letters and runs of digits, so that `250ml` and `250 ml` are the same. */
export function wordsOf(text: string): string[] {
  const runs = fold(text).match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? []
  return [...new Set(runs.map((run) => Array.from(run).slice(0, MAX_WORD_LENGTH).join('')))]
}
