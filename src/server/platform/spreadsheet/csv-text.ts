import { stringify } from 'csv-stringify/sync'
import { cleanText } from '../../../domain/text.ts'
import { guarded } from './formula-guard.ts'

/** A CSV that a spreadsheet opens safely: its encoding is marked, and no text cell is run as a formula. */
export function csvText(rows: (string | number | null)[][], { isContinuation = false } = {}): string {
  return stringify(rows, {
    bom: !isContinuation,
    record_delimiter: 'windows',
    // Where lists are split at semicolons or tabs, an unquoted one would start a new cell, which could be a formula.
    quoted_match: /[;\t\r\n]/,
    // Text that an earlier release stored, or that a provider sent, may not be clean.
    cast: { string: (text) => guarded(cleanText(text)) },
  })
}
