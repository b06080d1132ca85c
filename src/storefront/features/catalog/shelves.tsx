import { memo, type ReactNode } from 'react'
import type { Item, Product } from '../../../domain/catalog/catalog.ts'
import { type Layout, useTranslate } from '../../runtime/context.ts'
import { Bone } from '../../../ui/skeleton.tsx'
import styles from './shelves.module.css'
import { Tile } from './tile.tsx'

interface ShelfProps {
  title: string
  items: readonly Item[]
  layout: Layout
  /** How many photos load ahead of the script. */
  eagerPhotos: number
  onOpen: (link: HTMLElement) => void
}

/** Fills whole rows at any number of columns from two to six. */
const BLOCK_SIZE = 60

export function Shelf({ title, items, layout, eagerPhotos, onOpen }: ShelfProps): ReactNode {
  const blockStarts = Array.from(
    { length: Math.ceil(items.length / BLOCK_SIZE) },
    (_, block) => block * BLOCK_SIZE,
  )
  return (
    <section className={styles.shelf}>
      <h3>{title}</h3>
      {blockStarts.map((start) => (
        <ul key={start} ref={skipOnceMeasured} className={styles[layout]}>
          {items.slice(start, start + BLOCK_SIZE).map((item, index) => (
            <Tile
              key={item.id}
              item={item}
              layout={layout}
              eager={start + index < eagerPhotos}
              onOpen={onOpen}
            />
          ))}
        </ul>
      ))}
    </section>
  )
}

/**
 * Lets the browser skip a block while it is off screen, so that a tap costs the same in any length of list. It waits
 * for one frame, in which the block's true height is recorded: a guessed one would make the page jump.
 */
function skipOnceMeasured(block: HTMLElement | null): () => void {
  let frame = requestAnimationFrame(() => {
    frame = requestAnimationFrame(() => block?.toggleAttribute('data-measured', true))
  })
  return () => cancelAnimationFrame(frame)
}

interface ProductShelvesProps extends Pick<ShelfProps, 'layout' | 'onOpen'> {
  products: readonly Product[]
  /** Search results come best first, and groups would scatter them. */
  grouped: boolean
}

export const ProductShelves = memo(function ProductShelves({
  products,
  grouped,
  ...shelf
}: ProductShelvesProps): ReactNode {
  const t = useTranslate()
  const groups = new Map<number | null, Product[]>()
  for (const product of products) {
    const key = grouped ? product.groupId : null
    const group = groups.get(key) ?? []
    groups.set(key, group)
    group.push(product)
  }
  return [...groups].map(([key, items], index) => (
    <Shelf
      key={key}
      title={(grouped && items[0]?.groupName) || t('menu.products')}
      items={items}
      eagerPhotos={index === 0 ? 2 : 0}
      {...shelf}
    />
  ))
})

export function ShelfSkeleton({ layout }: { layout: Layout }): ReactNode {
  return (
    <div className={styles.shelf} aria-hidden="true">
      <Bone className={styles.titleBone} />
      <div className={styles[layout]}>
        {Array.from({ length: 10 }, (_, index) => (
          <div key={index} className={styles.tileBones}>
            <Bone shape="square" />
            <Bone />
            <Bone shape="short" />
          </div>
        ))}
      </div>
    </div>
  )
}
