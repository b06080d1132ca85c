import { ApiError } from '../../contract/api-error.ts'
import type { Query } from './queries.ts'

interface Page<Row> {
  rows: Row[]
  total: number
  hasMore: boolean
}

export interface Pages<Row> extends Page<Row> {
  pageCount: number
}

export interface PagedQuery<Row> extends Query<Pages<Row>> {
  /** The same list, grown to this many pages. */
  grownTo: (pageCount: number) => Query<Pages<Row>>
}

interface WirePage<Wire> {
  data: Wire[]
  meta: { total: number; current_page: number; last_page: number }
}

/** Some servers answer an empty list with a plain 404. */
export async function readPage<Wire, Row>(
  reply: Promise<WirePage<Wire>>,
  toRow: (wire: Wire) => Row,
): Promise<Page<Row>> {
  try {
    const { data, meta } = await reply
    return { rows: data.map(toRow), total: meta.total, hasMore: meta.current_page < meta.last_page }
  } catch (error) {
    const isEmpty = error instanceof ApiError && error.status === 404 && ['', 'NOT_FOUND'].includes(error.tag)
    if (isEmpty) return { rows: [], total: 0, hasMore: false }
    throw error
  }
}

export function pagedQuery<Row extends { id: number }>(
  key: string,
  loadPage: (page: number) => Promise<Page<Row>>,
): PagedQuery<Row> {
  async function grow(start: Pages<Row> | undefined, pageCount: number): Promise<Pages<Row>> {
    let list = start ?? { rows: [], total: 0, hasMore: true, pageCount: 0 }
    while (list.hasMore && list.pageCount < pageCount) {
      const page = await loadPage(list.pageCount + 1)
      // A row added meanwhile pushes another onto the next page, where it would show twice.
      const known = new Set(list.rows.map((row) => row.id))
      const rows = [...list.rows, ...page.rows.filter((row) => !known.has(row.id))]
      list = { ...page, rows, pageCount: list.pageCount + 1 }
    }
    return list
  }
  return {
    key,
    load: (previous) => grow(undefined, previous?.pageCount ?? 1),
    grownTo: (pageCount) => ({ key, load: (previous) => grow(previous, pageCount) }),
  }
}

/** For a list that is searched as a whole rather than shown a page at a time. */
export function allPages<Row>(query: PagedQuery<Row>): Query<Pages<Row>> {
  return { key: `${query.key}/all`, load: () => query.grownTo(Infinity).load(undefined) }
}

export const byName = (text: string) =>
  text ? { search_column: ['name' as const], search_operator: ['like' as const], search_text: [text] } : {}
