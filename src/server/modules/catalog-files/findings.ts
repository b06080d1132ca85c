import { SEVERITIES, type Severity, type WireFinding } from '../../../contract/console/catalog-files.ts'
import type { Locale } from '../../../domain/locale.ts'
import type { Localized } from '../../platform/text/localized.ts'

const MAX_KEPT = 100

export interface Cause extends Localized {
  severity: Severity
}

interface Finding {
  cause: Cause
  row?: number
  column?: string
}

/** Plain data, which can cross from a worker. */
export type Found = Pick<Findings, 'kept' | 'counts'>

/** What is worth telling about a file. Only the first of each severity are kept, but all are counted. */
export class Findings {
  readonly kept: Record<Severity, Finding[]> = { error: [], warning: [], note: [] }
  readonly counts: Record<Severity, number> = { error: 0, warning: 0, note: 0 }

  add(cause: Cause, row?: number, column?: string): undefined {
    if (++this.counts[cause.severity] <= MAX_KEPT) this.kept[cause.severity].push({ cause, row, column })
  }

  toWire(locale: Locale): WireFinding[] {
    return SEVERITIES.flatMap((severity) => {
      const more = this.counts[severity] - MAX_KEPT
      const rest: Finding = { cause: { severity, en: `And ${more} more.`, id: `Dan ${more} lainnya.` } }
      return this.kept[severity]
        .toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0))
        .concat(more > 0 ? rest : [])
        .map((finding) => ({
          severity,
          row: finding.row ?? null,
          column: finding.column ?? null,
          message: sentenceOf(finding)[locale],
        }))
    })
  }
}

function sentenceOf({ cause, row, column }: Finding): Localized {
  if (row === undefined) return cause
  return {
    en: `Row ${row}${column ? `, column "${column}"` : ''}: ${cause.en}`,
    id: `Baris ${row}${column ? `, kolom "${column}"` : ''}: ${cause.id}`,
  }
}
