type Row = Record<string, unknown>

/** What tells apart the rows of a list: variants and add-ons have the first, and their offers the second. */
const ROW_KEYS = ['id', 'outlet_id']

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b)

/** The fields of `mine` that differ from `base`, laid over `theirs`. Lists of rows are merged row by row. */
export function rebase<Value extends object>(mine: Value, base: Value, theirs: Value): Value {
  const changed = Object.entries(mine).flatMap(([name, own]: [string, unknown]) => {
    const [before, other] = [base[name as keyof Value], theirs[name as keyof Value]]
    if (isSame(own, before)) return []
    if (isIdList(own) && isIdList(before) && isIdList(other))
      return [[name, rebaseIds(own, before, other)] as const]
    const key = ROW_KEYS.find((each) => isKeyedBy(each, before) && isKeyedBy(each, other))
    return [[name, key ? rebaseRows(key, own as Row[], before as Row[], other as Row[]) : own] as const]
  })
  return { ...theirs, ...Object.fromEntries(changed) }
}

function isIdList(list: unknown): list is number[] {
  return Array.isArray(list) && list.every((each) => Number.isInteger(each))
}

/** Such as a person's outlets or a voucher's products: what either side ticked or unticked stays so. */
function rebaseIds(mine: number[], base: number[], theirs: number[]): number[] {
  const kept = mine.filter((id) => theirs.includes(id) || !base.includes(id))
  return [...kept, ...theirs.filter((id) => !base.includes(id) && !mine.includes(id))]
}

function isKeyedBy(key: string, list: unknown): boolean {
  return Array.isArray(list) && list.length > 0 && list.every((row) => row instanceof Object && key in row)
}

/** A row that either side removed goes, and one that either side added stays. */
function rebaseRows(key: string, mine: Row[], base: Row[], theirs: Row[]): Row[] {
  const twinOf = (row: Row, among: Row[]): Row | undefined => among.find((each) => each[key] === row[key])
  const keysOf = (rows: Row[]): unknown[] => rows.map((row) => row[key])
  const merged = mine.flatMap((row): Row[] => {
    const [before, other] = [twinOf(row, base), twinOf(row, theirs)]
    if (!before) return [row]
    return other ? [rebase(row, before, other)] : []
  })
  const all = [...merged, ...theirs.filter((row) => !twinOf(row, base) && !twinOf(row, mine))]
  if (all.length === 0) return mine
  const isInTheirOrder = isSame(keysOf(mine), keysOf(base))
  return isInTheirOrder ? theirs.map((row) => twinOf(row, all)).filter((row) => row !== undefined) : all
}
