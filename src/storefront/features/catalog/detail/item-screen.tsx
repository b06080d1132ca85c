import type { ComponentType, ReactNode } from 'react'
import { hasTag } from '../../../../contract/api-error.ts'
import type { Item } from '../../../../domain/catalog/catalog.ts'
import { buttonLook } from '../../../../ui/button.tsx'
import { Stack } from '../../../../ui/page.tsx'
import { Bone } from '../../../../ui/skeleton.tsx'
import { StateMessage } from '../../../../ui/state-message.tsx'
import { Offscreen } from '../../../../ui/theme.tsx'
import { itemQuery } from '../../../entities/catalog/catalog-api.ts'
import { useOutlet } from '../../../entities/outlet/use-outlet.ts'
import { type ScreenProps, useApi, useOutletId, useTranslate } from '../../../runtime/context.ts'
import { useQuery } from '../../../runtime/use-query.ts'
import { Link } from '../../../runtime/views/link.tsx'
import { LoadFailure } from '../../../runtime/views/load-failure.tsx'
import { Screen } from '../../../runtime/views/screen.tsx'
import { HeaderCart } from './header-cart.tsx'
import { ItemDetail } from './item-detail.tsx'
import styles from './item-detail.module.css'

/** Stock moves quickly, and this is the screen where the shopper acts on it. */
const MAX_AGE_MS = 5000

interface ItemScreenProps extends ScreenProps {
  /** The vouchers that cover the item. */
  Offers: ComponentType<{ item: Item }>
}

export function ItemScreen({ route, menu, Offers }: ItemScreenProps): ReactNode {
  const t = useTranslate()
  const outletId = useOutletId()
  const outlet = useOutlet(outletId).data
  const kind = route.name === 'combo_detail' ? 'combo' : 'product'
  const query = itemQuery(useApi(), outletId, kind, route.id ?? 0)
  const { data: item, error, loading, reload } = useQuery(query, { maxAge: MAX_AGE_MS })

  return (
    <Screen title={outlet?.name ?? ''} plainTitle up={menu} actions={<HeaderCart />}>
      {hasTag(error, 'PRODUCT_NOT_FOUND', 'INVALID_REQUEST') ? (
        <StateMessage icon="search" title={t('product.not_found')} body={t('product.not_found_body')}>
          <Link to={menu} {...buttonLook('primary')}>
            {t('common.to_menu')}
          </Link>
        </StateMessage>
      ) : (
        <>
          <LoadFailure error={error} retry={reload} loading={loading} compact={Boolean(item)} />
          {item ? (
            <ItemDetail key={outletId} item={item} offers={<Offers item={item} />} />
          ) : (
            !error && <DetailSkeleton />
          )}
        </>
      )}
    </Screen>
  )
}

function DetailSkeleton(): ReactNode {
  const t = useTranslate()
  return (
    <div className={styles.layout}>
      <Bone shape="block" className={styles.gallery} />
      <Stack>
        <Offscreen>
          <output>{t('common.loading')}</output>
        </Offscreen>
        <Bone />
        <Bone shape="short" />
        <Bone />
      </Stack>
    </div>
  )
}
