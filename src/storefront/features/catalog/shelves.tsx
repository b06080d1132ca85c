import { memo, type ReactNode } from 'react'
import type { Item, Product } from '../../../domain/catalog.ts'
import { type Layout, useTranslate } from '../../shop/react/context.ts'
import { Bone } from '../../ui/skeleton.tsx'
import styles from './shelves.module.css'
import { Tile } from './tile.tsx'

interface ShelfProps {
  title: string
  items: readonly Item[]
  layout: Layout
  /** How many photos are in the server's markup. The rest wait, so that they do not slow the script. */
  eagerPhotos: number
  onOpen: (link: HTMLElement) => void
}

export function Shelf({ title, items, layout, eagerPhotos, onOpen }: ShelfProps): ReactNode {
  return (
    <section className={styles.shelf}>
      <h3>{title}</h3>
      <ul className={styles[layout]}>
        {items.map((item, index) => (
          <Tile key={item.id} item={item} layout={layout} eager={index < eagerPhotos} onOpen={onOpen} />
        ))}
      </ul>
    </section>
  )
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
