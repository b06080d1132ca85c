import { memo, type ReactNode } from 'react'
import { defaultVariant, hasChoices, isOutOfStock, type Item } from '../../../domain/catalog/catalog.ts'
import { demandFor, minQuantity } from '../../../domain/catalog/quantity.ts'
import { percentOff } from '../../../domain/money.ts'
import { formatNumber } from '../../../domain/numbers.ts'
import { sumBy } from '../../../domain/sum.ts'
import { classes } from '../../../ui/classes.ts'
import { Icon } from '../../../ui/icon.tsx'
import { Picture } from '../../../ui/picture.tsx'
import { Price } from '../../../ui/price.tsx'
import { Tag } from '../../../ui/tag.tsx'
import { linesAt } from '../../entities/cart/cart.ts'
import { useCartValue } from '../../entities/cart/use-cart.ts'
import { itemQuery } from '../../entities/catalog/catalog-api.ts'
import { type Layout, useApi, useOutletId, useTranslate, useView } from '../../runtime/context.ts'
import { Link } from '../../runtime/views/link.tsx'
import { itemRoute } from './filter.ts'
import { useAdd } from './use-add.ts'

import styles from './tile.module.css'

interface TileProps {
  item: Item
  layout: Layout
  eager?: boolean
  onOpen?: (link: HTMLElement) => void
}

export const Tile = memo(function Tile({ item, layout, eager, onOpen }: TileProps): ReactNode {
  const t = useTranslate()
  const api = useApi()
  const outlet = useOutletId()
  const { shop, locale } = useView()

  const isOut = useCartValue((cart) =>
    isOutOfStock(item, (variantId) => demandFor(variantId, linesAt(cart, outlet))),
  )
  const inCart = useCartValue((cart) =>
    sumBy(linesAt(cart, outlet), (line) =>
      line.kind === item.kind && line.itemId === item.id ? line.quantity : 0,
    ),
  )
  const { price, marketPrice } = item.kind === 'product' ? defaultVariant(item) : item
  const discount = percentOff(price, marketPrice)
  const special = item.kind === 'product' ? item.specials[0] : undefined
  const sold = item.kind === 'product' ? item.soldCount : 0

  return (
    <li className={classes(styles.tile, styles[layout], isOut && styles.out)} part="product-card">
      <div className={styles.text}>
        <Link
          to={itemRoute(item)}
          className={styles.name}
          data-tile={`${item.kind}-${item.id}`}
          draggable={false}
          onClick={(event) => {
            shop.queries.preview(itemQuery(api, outlet, item.kind, item.id), item)
            shop.track('select', item)
            onOpen?.(event.currentTarget)
          }}
        >
          <span translate="yes">{item.name}</span>
        </Link>
        {layout === 'list' && item.description && (
          <p className={styles.description} translate="yes">
            {item.description}
          </p>
        )}
        <Price
          amount={price}
          currency={api.currency}
          market={{ amount: marketPrice, label: t('product.was') }}
        />
        {(isOut || special || sold > 0) && (
          <p className={styles.facts}>
            {isOut && <Tag>{t('product.out_of_stock')}</Tag>}
            {!isOut && special && (
              <Tag tone={special === 'sale' ? 'danger' : 'primary'}>{t(`special.${special}`)}</Tag>
            )}
            {sold > 0 && t('product.sold', { sold: formatNumber(sold, locale) })}
          </p>
        )}
      </div>
      <div className={styles.photo}>
        <Picture
          photo={item.photos[0]}
          sizes={layout === 'list' ? '76px' : '(min-width:640px) 220px,160px'}
          eager={eager}
        />
        {discount > 0 && (
          <Tag tone="danger" solid>
            {`-${discount}%`}
          </Tag>
        )}
      </div>
      {(!isOut || inCart > 0) && <AddControl item={item} inCart={inCart} />}
    </li>
  )
})

/** One tap adds a product with no choices. On any other, the same mark is part of the link to its choices. */
function AddControl({ item, inCart }: { item: Item; inCart: number }): ReactNode {
  const t = useTranslate()
  const add = useAdd(item)
  const className = classes(styles.add, inCart > 0 && styles.counted)
  const mark = <span>{inCart > 0 ? inCart : <Icon name="plus" />}</span>
  if (hasChoices(item)) {
    return (
      <span className={className} aria-hidden="true">
        {mark}
      </span>
    )
  }
  const quantity = Math.max(1, minQuantity(item) - inCart)
  return (
    <button
      type="button"
      className={className}
      aria-label={t(inCart > 0 ? 'product.add_another' : 'product.add_named', { name: item.name, inCart })}
      onClick={() => void add({ variantId: null, addonIds: [], slotVariantIds: [], note: '', quantity })}
    >
      {mark}
    </button>
  )
}
