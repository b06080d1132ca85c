import { type ReactNode, useEffect } from 'react'
import { relatedQuery } from '../../../entities/catalog/catalog-api.ts'
import { useApi, useOutletId, useShop, useTranslate } from '../../../runtime/context.ts'
import { useQuery } from '../../../runtime/use-query.ts'
import { Heading } from '../../../../ui/page.tsx'
import { Tile } from '../tile.tsx'
import { dragToScroll } from './drag-to-scroll.ts'
import styles from './item-detail.module.css'

/** An extra: while it loads, or if it fails, there is simply nothing here. */
export function Related({ productId }: { productId: number }): ReactNode {
  const t = useTranslate()
  const { data: products } = useQuery(relatedQuery(useApi(), useOutletId(), productId))
  const { track } = useShop()
  useEffect(() => track('list', 'related', products ?? []), [track, products])
  if (!products?.length) return null
  return (
    <section className={styles.related}>
      <Heading>{t('product.related')}</Heading>
      <ul className={styles.rail} ref={dragToScroll} aria-label={t('product.related')}>
        {products.map((product) => (
          <Tile key={product.id} item={product} layout="grid" />
        ))}
      </ul>
    </section>
  )
}
