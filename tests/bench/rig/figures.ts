export interface Figure {
  name: string
  value: number
  unit: '×' | 'kB' | 'MB' | 'ms' | ''
  /** Decimal places to print. */
  digits: number
  /** The most that meets the target. A figure without a target is for information. */
  limit?: number
  /** The least that meets it. */
  floor?: number
  detail?: string
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  const middle = (sorted.length - 1) / 2
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2
}

export function ratioFigure(name: string, ratio: number, ms: number, againstMs: number): Figure {
  const time = (value: number): string => `${value.toFixed(value < 100 ? 1 : 0)} ms`
  return { name, value: ratio, unit: '×', digits: 2, detail: `${time(ms)} against ${time(againstMs)}` }
}

export function rateFigure(name: string, perSecond: number, against: number): Figure {
  const rate = (value: number): string => Math.round(value).toLocaleString('en')
  const detail = `${rate(perSecond)} against ${rate(against)} a second`
  return { name, value: perSecond / against, unit: '×', digits: 2, detail }
}

export function weightFigure(name: string, bytes: number): Figure {
  return { name, value: bytes / 1000, unit: 'kB', digits: bytes < 10_000 ? 2 : 1 }
}

/** A value that is not a number was not measured, and so misses. */
export function isMissed({ value, limit, floor }: Figure): boolean {
  return (limit !== undefined && !(value <= limit)) || (floor !== undefined && !(value >= floor))
}

/** As Markdown, ready for docs/measurements.md. */
export function printTable(figures: readonly Figure[]): void {
  if (figures.length === 0) return
  const heading = ['Measure', 'Result', 'Target', 'Verdict', 'Detail']
  const rows = figures.map(cellsOf)
  const widths = heading.map((title, column) =>
    Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)),
  )
  for (const row of [heading, widths.map((width) => '-'.repeat(width)), ...rows]) {
    console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`)
  }
}

function cellsOf(figure: Figure): string[] {
  const { name, value, unit, digits, limit, floor, detail = '' } = figure
  const result = `${value.toFixed(digits)} ${unit}`.trim()
  if (limit === undefined && floor === undefined) return [name, result, '', '', detail]
  const target = limit === undefined ? `≥ ${floor}` : `≤ ${limit}`
  return [name, result, `${target} ${unit}`.trim(), isMissed(figure) ? 'MISSED' : 'met', detail]
}
