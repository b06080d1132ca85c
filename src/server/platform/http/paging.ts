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

export type PageQuery = { page?: number; per_page?: number }
export type Paged<Row> = { data: Row[]; meta: PageMeta }

export function pageFrom(query: PageQuery, usualSize = 20): Page {
  const { page: number = 1, per_page: size = usualSize } = query
  return { number, size, offset: (number - 1) * size }
}

/** The page that a query asks for, of a list that is in memory. */
export function pageOf<Row>(rows: readonly Row[], query: PageQuery, usualSize?: number): Paged<Row> {
  const page = pageFrom(query, usualSize)
  return { data: rows.slice(page.offset, page.offset + page.size), meta: pageMeta(page, rows.length) }
}

export function pageMeta({ number, size }: Page, total: number): PageMeta {
  return { total, current_page: number, last_page: Math.max(1, Math.ceil(total / size)), per_page: size }
}
