import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react'
import { defaultVariant, isOutOfStock, type Item, type Product } from '../../../../domain/catalog/catalog.ts'
import { isProblem } from '../../../../domain/catalog/line.ts'
import { MAX_NOTE_LENGTH } from '../../../../domain/limits.ts'
import { formatMoney, percentOff } from '../../../../domain/money.ts'
import { formatNumber } from '../../../../domain/numbers.ts'
import { Button } from '../../../../ui/button.tsx'
import { TextArea } from '../../../../ui/field.tsx'
import { ActionBar, Muted } from '../../../../ui/page.tsx'
import { Price } from '../../../../ui/price.tsx'
import { Tag } from '../../../../ui/tag.tsx'
import { linesAt } from '../../../entities/cart/cart.ts'
import { describeWeight } from '../../../entities/cart/line-wording.ts'
import { useCartContents } from '../../../entities/cart/use-cart.ts'
import { useOutletId, useShop, useStoreInfo, useTranslate, useView } from '../../../runtime/context.ts'
import { useAdd } from '../use-add.ts'
import { Carousel } from './carousel.tsx'
import { Pickers, revealUnanswered } from './pickers.tsx'
import { QuantityControl } from './quantity-control.tsx'
import { Related } from './related.tsx'
import { useDraft } from './use-draft.ts'
import styles from './item-detail.module.css'

export function ItemDetail({ item, offers }: { item: Item; offers: ReactNode }): ReactNode {
  const t = useTranslate()
  const { router, track } = useShop()
  const { locale } = useView()
  const { currency } = useStoreInfo()
  const draft = useDraft(item, linesAt(useCartContents(), useOutletId()))
  const add = useAdd(item)
  const choices = useRef<HTMLDivElement>(null)
  const [showGaps, setShowGaps] = useState(false)
  const { selection, line, preview, variant } = draft

  const trackView = useEffectEvent(() => track('detail', item))
  useEffect(() => trackView(), [item.kind, item.id])

  // The shopper may have typed into the server's markup before the script arrived.
  const noteField = useRef<HTMLTextAreaElement>(null)
  const catchUp = useEffectEvent(
    () => noteField.current?.value && draft.change({ note: noteField.current.value }),
  )
  useEffect(() => void catchUp(), [])

  const { price, marketPrice } = item.kind === 'product' ? (variant ?? defaultVariant(item)) : item
  const discount = percentOff(price, marketPrice)
  const photos = variant?.photos.length ? variant.photos : item.photos
  const groups =
    item.kind === 'product' ? [...new Set([item.categoryName, item.groupName])] : [t('menu.combos')]
  const facts = [...groups, describeWeight(preview?.weightGrams ?? 0, locale)].filter(Boolean).join(' · ')

  async function submit(thenGoToCart: boolean): Promise<void> {
    if (isProblem(line) && line.reason === 'addon_min') {
      setShowGaps(true)
      revealUnanswered(choices.current)
    }
    const result = await add(selection, thenGoToCart)
    if (result !== 'added') return
    draft.change({ quantity: undefined })
    if (thenGoToCart) router.navigate({ name: 'shopping_cart' })
  }

  return (
    <div className={styles.layout}>
      <div className={styles.stage}>
        <div className={styles.gallery}>
          <Carousel key={photos.join()} photos={photos} name={item.name} />
        </div>
      </div>
      <div className={styles.info} ref={choices}>
        <div className={styles.summary}>
          {facts && <Muted small>{facts}</Muted>}
          <h2 tabIndex={-1} translate="yes">
            {item.name}
          </h2>
          <p className={styles.price}>
            <Price
              large
              amount={price}
              currency={currency}
              market={{ amount: marketPrice, label: t('product.was') }}
            />
            {discount > 0 && <Tag tone="danger">{`-${discount}%`}</Tag>}
          </p>
          {item.kind === 'product' && <Marks product={item} />}
          {item.description && (
            <Muted>
              <span translate="yes">{item.description}</span>
            </Muted>
          )}
        </div>
        {offers}
        <Pickers item={item} draft={draft} showGaps={showGaps} />
        <TextArea
          label={t('product.note')}
          placeholder={t('product.note_example')}
          maxLength={MAX_NOTE_LENGTH}
          ref={noteField}
          onChange={(event) => draft.change({ note: event.target.value })}
        />
        <QuantityControl item={item} draft={draft} />
        <ActionBar>
          {isOutOfStock(item) ? (
            <Button disabled>{t('product.out_of_stock')}</Button>
          ) : (
            <>
              <Button variant="secondary" onClick={() => void submit(true)}>
                {t('product.buy_now')}
              </Button>
              <Button onClick={() => void submit(false)}>
                <span>
                  {t('product.add', { quantity: selection.quantity })}
                  {preview && ' · '}
                  {preview && (
                    <span className={styles.total}>
                      {formatMoney(preview.unitPrice * selection.quantity, currency)}
                    </span>
                  )}
                </span>
              </Button>
            </>
          )}
        </ActionBar>
      </div>
      {item.kind === 'product' && <Related productId={item.id} />}
    </div>
  )
}

/** A shared link skips the tile, so what the tile says, such as that this is a pre-order, is said here too. */
function Marks({ product: { specials, soldCount } }: { product: Product }): ReactNode {
  const t = useTranslate()
  const { locale } = useView()
  if (specials.length === 0 && soldCount === 0) return null
  return (
    <p className={styles.marks}>
      {specials.map((special) => (
        <Tag key={special} tone={special === 'sale' ? 'danger' : 'primary'}>
          {t(`special.${special}`)}
        </Tag>
      ))}
      {soldCount > 0 && t('product.sold', { sold: formatNumber(soldCount, locale) })}
    </p>
  )
}
