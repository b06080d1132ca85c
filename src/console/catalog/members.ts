import type { Tools } from '../context.ts'
import type { Faults } from '../kit/use-editor.ts'

/** A variant or an add-on in a form. One that has not been saved has no id yet, so it carries a key. */
export interface Member {
  id?: number
  key?: number
  name: string
}

export const newKey = (): number => Math.random()

export const keyOf = (member: Member): number => member.id ?? member.key ?? 0

export function withChanges<Row extends Member>(rows: Row[], row: Row, changes: Partial<Row>): Row[] {
  return rows.map((each) => (keyOf(each) === keyOf(row) ? { ...each, ...changes } : each))
}

export function nameFaults(members: Member[], t: Tools['t']): Faults {
  const names = members.map(({ name }) => name.trim().toLowerCase())
  return Object.fromEntries(
    names.map((name, index) => [
      `name.${index}`,
      name ? names.indexOf(name) < index && t('catalog.name_repeated') : t('field.required'),
    ]),
  )
}
