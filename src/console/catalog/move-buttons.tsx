import type { ReactNode } from 'react'
import type { Direction } from '../../contract/console/catalog-fields.ts'
import type { moveProduct } from '../../contract/console/products.ts'
import { IconButton } from '../../ui/button.tsx'
import { useAction } from '../../ui/use-action.ts'
import { useTools } from '../context.ts'
import { useKeyedCall } from '../kit/use-keyed-call.ts'
import type { Remote } from '../use-remote.ts'
import styles from './catalog-lists.module.css'

const ICONS = {
  first: 'M6 4.5h12M12 20V9M7.5 13L12 8.5l4.5 4.5',
  up: 'M12 19V5.5M6.5 11L12 5.5l5.5 5.5',
  down: 'M12 5v13.5M6.5 13l5.5 5.5 5.5-5.5',
} as const

interface MoveButtonsProps {
  name: string
  isFirst: boolean
  isLast: boolean
  /** For lists that may be long. */
  withFirst?: boolean
  onMove: (direction: Direction) => void
}

/** A button with nowhere to go is not `disabled`, which would drop the keyboard's focus as the row arrives. */
export function MoveButtons({ name, isFirst, isLast, withFirst, onMove }: MoveButtonsProps): ReactNode {
  const { t } = useTools()
  const directions: Direction[] = withFirst ? ['first', 'up', 'down'] : ['up', 'down']
  return (
    <span className={styles.moves}>
      {directions.map((direction) => {
        const isStuck = direction === 'down' ? isLast : isFirst
        return (
          <IconButton
            key={direction}
            icon={ICONS[direction]}
            label={t(`catalog.move_${direction}`, { name })}
            aria-disabled={isStuck}
            onClick={() => !isStuck && onMove(direction)}
          />
        )
      })}
    </span>
  )
}

interface Moved {
  id: number
  name: string
}

/** Moves a row on the server, and says so. */
export function useMove(
  endpoint: typeof moveProduct,
  list: Pick<Remote<unknown>, 'data' | 'reload'>,
): (row: Moved, direction: Direction) => void {
  const { t, alerts, alertFailure } = useTools()
  const call = useKeyedCall(JSON.stringify(list.data))
  return useAction(({ id, name }: Moved, direction: Direction) =>
    call(endpoint, { params: { id }, body: { direction } })
      .then(() => alerts.success(t('catalog.moved', { name })), alertFailure)
      .then(list.reload),
  ).run
}
