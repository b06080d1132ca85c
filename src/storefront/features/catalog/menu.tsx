import { Fragment, type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react'
import { formatMoney } from '../../../domain/money.ts'
import { buttonClass, buttonLook } from '../../../ui/button.tsx'
import { classes } from '../../../ui/classes.ts'
import { Icon } from '../../../ui/icon.tsx'
import { ActionBar, Page } from '../../../ui/page.tsx'
import { StateMessage } from '../../../ui/state-message.tsx'
import { Offscreen } from '../../../ui/theme.tsx'
import { usePolling } from '../../../ui/use-polling.ts'
import { distinctItems, subtotalOf } from '../../entities/cart/cart.ts'
import { useCartContents } from '../../entities/cart/use-cart.ts'
import { combosQuery, productsQuery } from '../../entities/catalog/catalog-api.ts'
import {
  type Layout,
  useApi,
  useOutletId,
  useStoreInfo,
  useTranslate,
  useView,
} from '../../runtime/context.ts'
import { formatRoute, HOME, type Route } from '../../runtime/routing/routes.ts'
import { usePagedQuery } from '../../runtime/use-query.ts'
import { Link } from '../../runtime/views/link.tsx'
import { LoadFailure } from '../../runtime/views/load-failure.tsx'
import { MoreRows } from '../../runtime/views/more-rows.tsx'
import { filterOf, showsCombos } from './filter.ts'
import { MenuTools } from './menu-tools.tsx'
import { ProductShelves, Shelf, ShelfSkeleton } from './shelves.tsx'
import { usePlaceInMenu } from './use-place-in-menu.ts'
import styles from './cart-bar.module.css'

const REFRESH_MS = 5 * 60_000

export interface MenuProps {
  route: Route
  /** False while another screen is in front of it. */
  isShowing: boolean
  /** True once the shopper has left the menu in this element, and so can be coming back to it. */
  mayRestore: boolean
  header: ReactNode
  aboveCart: ReactNode
}

export function Menu({ route, isShowing, mayRestore, header, aboveCart }: MenuProps): ReactNode {
  const t = useTranslate()
  const api = useApi()
  const outlet = useOutletId()
  const { shop, fullPage } = useView()
  const [layout, setLayout] = useLayout()
  const filter = filterOf(route)
  const isFiltered = Boolean(filter.text) || !showsCombos(filter)

  const comboQuery = showsCombos(filter) ? combosQuery(api, outlet, filter.text) : null
  const productQuery = productsQuery(api, outlet, filter)
  const combos = usePagedQuery(comboQuery)
  const products = usePagedQuery(productQuery)
  useFreshness(isShowing, combos, products)
  const shelves = useRef<HTMLDivElement>(null)
  const onOpen = usePlaceInMenu(shelves, {
    address: outlet + formatRoute(route),
    restore: isShowing && mayRestore,
    lists: [comboQuery, productQuery],
  })

  // Both first pages are awaited, so that combos never push products down after they are on screen.
  const waitsOn = comboQuery && !combos.data ? combos : products.data ? null : products
  const comboRows = combos.data?.rows ?? []
  const total = (combos.data?.total ?? 0) + (products.data?.total ?? 0)
  const retry = (): void => [combos, products].forEach((list) => list.error && list.reload())
  useEffect(() => {
    if (isShowing && !waitsOn)
      shop.track('list', route, [...comboRows, ...((!combos.data?.hasMore && products.data?.rows) || [])])
  })

  return (
    <Page>
      {/* Starting afresh closes their sheets, which would stay modal, unseen, in a parked menu. */}
      <Fragment key={String(isShowing)}>
        {header}
        <MenuTools route={route} layout={layout} onLayout={setLayout} />
      </Fragment>
      <Offscreen>
        <output>{waitsOn ? t('common.loading') : isFiltered && t('menu.found', { count: total })}</output>
      </Offscreen>
      <div ref={shelves} data-tile="menu" tabIndex={-1}>
        {waitsOn && <LoadFailure error={waitsOn.error} retry={retry} loading={waitsOn.loading} />}
        {waitsOn && !waitsOn.error && <ShelfSkeleton layout={layout} />}
        {!waitsOn && total === 0 && <NothingFound isFiltered={isFiltered} />}
        {!waitsOn && comboRows.length > 0 && (
          <Shelf title={t('menu.combos')} items={comboRows} layout="list" eagerPhotos={2} onOpen={onOpen} />
        )}
        {!waitsOn && products.data && !combos.data?.hasMore && (
          <ProductShelves
            products={products.data.rows}
            grouped={!filter.text}
            layout={layout}
            onOpen={onOpen}
          />
        )}
      </div>
      {!waitsOn && isShowing && <MoreRows list={combos.data?.hasMore ? combos : products} />}
      <ActionBar>
        {aboveCart}
        <CartBar onOpen={() => fullPage && shelves.current && onOpen(shelves.current)} />
      </ActionBar>
    </Page>
  )
}

/** The menu may stay mounted for hours, so its prices and stock are checked whenever the shopper comes back to it. */
function useFreshness(isShowing: boolean, ...lists: { freshen: () => void }[]): void {
  const freshen = (): void => lists.forEach((list) => list.freshen())
  const onReturn = useEffectEvent(freshen)
  useEffect(() => {
    if (isShowing) onReturn()
  }, [isShowing])
  usePolling(freshen, isShowing && REFRESH_MS)
}

/** The shopper's choice holds until the attribute changes. */
function useLayout(): [Layout, (layout: Layout) => void] {
  const { layout: given } = useView()
  const [chosen, setChosen] = useState<{ over: Layout | undefined; layout: Layout }>()
  const layout = chosen && chosen.over === given ? chosen.layout : (given ?? 'grid')
  return [layout, (next) => setChosen({ over: given, layout: next })]
}

function NothingFound({ isFiltered }: { isFiltered: boolean }): ReactNode {
  const t = useTranslate()
  if (!isFiltered)
    return <StateMessage icon="store" title={t('menu.empty_title')} body={t('menu.empty_body')} />
  return (
    <StateMessage icon="search" title={t('product.not_found')} body={t('menu.not_found_body')}>
      <Link to={HOME} {...buttonLook('secondary')}>
        {t('menu.show_all')}
      </Link>
    </StateMessage>
  )
}

function CartBar({ onOpen }: { onOpen: () => void }): ReactNode {
  const t = useTranslate()
  const { currency } = useStoreInfo()
  const { lines } = useCartContents()
  const count = distinctItems(lines)
  if (count === 0) return null
  return (
    <Link
      to={{ name: 'shopping_cart' }}
      className={classes(buttonClass('primary'), styles.bar)}
      part="cart-bar button button-primary"
      onClick={onOpen}
    >
      <Icon name="bag" />
      {t('cart.title')} <span className={styles.count}>{t('cart.products', { count })}</span>{' '}
      {formatMoney(subtotalOf(lines), currency)}
    </Link>
  )
}
