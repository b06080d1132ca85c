import type { ReactNode } from 'react'
import { formatMoney } from '../../../domain/money.ts'
import { buttonClass } from '../../../ui/button.tsx'
import { classes } from '../../../ui/classes.ts'
import { Icon } from '../../../ui/icon.tsx'
import { distinctItems, subtotalOf } from '../../entities/cart/cart.ts'
import { useCartContents } from '../../entities/cart/use-cart.ts'
import { useStoreInfo, useTranslate } from '../../runtime/context.ts'
import { Link } from '../../runtime/views/link.tsx'
import styles from './cart-bar.module.css'

export function CartBar({ onOpen }: { onOpen: () => void }): ReactNode {
  const t = useTranslate()
  const { currency } = useStoreInfo()
  const { lines } = useCartContents()
  const count = distinctItems(lines)
  const variant = count > 0 ? 'primary' : 'secondary'
  return (
    <Link
      to={{ name: 'shopping_cart' }}
      className={classes(buttonClass(variant), styles.bar)}
      part={`cart-bar button button-${variant}`}
      onClick={onOpen}
    >
      <Icon name="bag" />
      {t('cart.title')}{' '}
      {count > 0 && (
        <>
          <span className={styles.count}>{t('cart.products', { count })}</span>{' '}
          {formatMoney(subtotalOf(lines), currency)}
        </>
      )}
    </Link>
  )
}
