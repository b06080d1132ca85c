import type { ReactNode } from 'react'
import { IconButton } from '../../ui/button.tsx'
import { type Tools, useTools } from '../context.ts'
import type { Faults } from '../kit/use-editor.ts'
import { MoveButtons } from './move-buttons.tsx'
import styles from './catalog-forms.module.css'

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

interface MemberCardProps<Row> {
  title: string
  rows: Row[]
  index: number
  mayRemove: boolean
  onRows: (rows: Row[]) => void
  children: ReactNode
}

/** One of a form's variants, add-ons or slots, which can be moved and removed. */
export function MemberCard<Row>({
  title,
  rows,
  index,
  mayRemove,
  onRows,
  children,
}: MemberCardProps<Row>): ReactNode {
  const { t } = useTools()
  const others = rows.toSpliced(index, 1)
  return (
    <fieldset className={styles.member} aria-label={title}>
      <div className={styles.head}>
        <strong>{title}</strong>
        {rows.length > 1 && (
          <MoveButtons
            name={title}
            isFirst={index === 0}
            isLast={index === others.length}
            onMove={(direction) =>
              onRows(
                others.toSpliced(index + (direction === 'down' ? 1 : -1), 0, ...rows.slice(index, index + 1)),
              )
            }
          />
        )}
        {mayRemove && (
          <IconButton
            icon="trash"
            label={t('catalog.remove', { name: title })}
            onClick={() => onRows(others)}
          />
        )}
      </div>
      {children}
    </fieldset>
  )
}
