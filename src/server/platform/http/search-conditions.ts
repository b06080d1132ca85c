import { invalidField } from './api-error.ts'

export interface Condition<Column> {
  column: Column
  /** The operator was `=`. Otherwise text is matched loosely. */
  exact: boolean
  text: string
}

export interface SearchQuery<Column> {
  search_column?: Column[]
  search_operator?: ('like' | '=')[]
  search_text?: string[]
}

/** Joins the query's parallel lists. Text without a column is for `usual`, and empty text asks for nothing. */
export function conditionsOf<Column>(
  query: SearchQuery<Column>,
  usual: NoInfer<Column>,
): Condition<Column>[] {
  const { search_column: columns = [usual], search_operator: operators = [], search_text: texts = [] } = query
  return texts.flatMap((text, index) => {
    const column = columns[index]
    if (column === undefined) {
      throw invalidField(`search_column.${index}`, { en: 'is required', id: 'wajib diisi' })
    }
    return text === '' ? [] : { column, exact: operators[index] === '=', text }
  })
}
