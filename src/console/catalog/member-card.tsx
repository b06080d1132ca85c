import type { ReactNode } from 'react'
import { IconButton } from '../../ui/button.tsx'
import { useTools } from '../context.ts'
import styles from './catalog-forms.module.css'
import { MoveButtons } from './move-buttons.tsx'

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
