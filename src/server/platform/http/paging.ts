export interface Page {
  number: number
  size: number
  offset: number
}

export interface PageMeta {
  total: number
  current_page: number
  last_page: number
  per_page: number
}

export function pageFrom(query: { page?: number; per_page?: number }, usualSize = 20): Page {
  const { page: number = 1, per_page: size = usualSize } = query
  return { number, size, offset: (number - 1) * size }
}

export function rowsOn<Row>(page: Page, rows: readonly Row[]): Row[] {
  return rows.slice(page.offset, page.offset + page.size)
}

export function pageMeta({ number, size }: Page, total: number): PageMeta {
  return { total, current_page: number, last_page: Math.max(1, Math.ceil(total / size)), per_page: size }
}
