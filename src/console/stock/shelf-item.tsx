import type { ReactNode } from 'react'
import type { WireShelfEntry, WireShelfItem } from '../../contract/console/stock.ts'
import { FEW_LEFT } from '../../domain/catalog/stock-level.ts'
import { formatNumber } from '../../domain/numbers.ts'
import { EDIT } from '../../ui/glyphs.ts'
import { Icon } from '../../ui/icon.tsx'
import { Tag } from '../../ui/tag.tsx'
import { useTools } from '../context.ts'
import { Switch } from '../kit/switch.tsx'
import styles from './shelf-item.module.css'

interface ShelfItemProps {
  item: WireShelfItem
  onMark: (ids: number[], soldOut: boolean) => void
  /** Only products have stock. */
  onOpen?: (entry: WireShelfEntry, name: string) => void
}

export function ShelfItem({ item, onMark, onOpen }: ShelfItemProps): ReactNode {
  const { t, locale } = useTools()
  const { entries } = item

  const soldOutSwitch = (name: string, own: WireShelfEntry[]): ReactNode => (
    <Switch
      label={t('stock.sold_out')}
      accessibleName={t('stock.sold_out_of', { name })}
      checked={own.every((entry) => entry.sold_out)}
      onChange={(soldOut) =>
        onMark(
          own.map(({ id }) => id),
          soldOut,
        )
      }
    />
  )

  function line(entry: WireShelfEntry): ReactNode {
    const name = entry.name ? `${item.name} (${entry.name})` : item.name
    const left = entry.level ? entry.level.stock - entry.level.held : Infinity
    const figure = entry.level ? t('stock.left', { left: formatNumber(left, locale) }) : t('stock.untracked')
    const title = entries.length > 1 ? <span>{entry.name}</span> : <strong>{name}</strong>
    return (
      <div key={entry.id} className={entry.sold_out ? styles.out : styles.line}>
        {onOpen ? (
          <button type="button" aria-haspopup="dialog" onClick={() => onOpen(entry, name)}>
            {title}{' '}
            <small>
              {left <= FEW_LEFT ? <Tag tone={left === 0 ? 'danger' : 'warning'}>{figure}</Tag> : figure}
              <Icon name={EDIT} />
            </small>
          </button>
        ) : (
          title
        )}
        {soldOutSwitch(name, [entry])}
      </div>
    )
  }

  return (
    <li className={styles.item}>
      {entries.length > 1 ? (
        <fieldset aria-label={item.name}>
          <div className={styles.line}>
            <strong>{item.name}</strong>
            {soldOutSwitch(item.name, entries)}
          </div>
          <div className={styles.entries}>{entries.map(line)}</div>
        </fieldset>
      ) : (
        entries.map(line)
      )}
    </li>
  )
}
