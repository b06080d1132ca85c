import { type ReactNode, useState } from 'react'
import { IconButton } from '../../../ui/button.tsx'
import { MORE } from '../../../ui/glyphs.ts'
import { Icon } from '../../../ui/icon.tsx'
import { pressableRow, Row } from '../../../ui/row.tsx'
import { Sheet } from '../../../ui/sheet.tsx'
import type { CartContents } from '../../entities/cart/cart.ts'
import { EmptyCart } from '../../entities/cart/empty-cart.tsx'
import { useCartContents } from '../../entities/cart/use-cart.ts'
import { useTranslate } from '../../runtime/context.ts'
import type { Route } from '../../runtime/routing/routes.ts'
import { Screen } from '../../runtime/views/screen.tsx'
import { useRemoval } from './use-removal.ts'

interface CartScreenProps {
  menu: Route
  /** What a cart with lines shows. */
  children: (contents: CartContents, outletId: string) => ReactNode
}

export function CartScreen({ menu, children }: CartScreenProps): ReactNode {
  const t = useTranslate()
  const contents = useCartContents()
  const { outlet } = contents
  return (
    <Screen title={t('cart.title')} up={menu} actions={outlet && <CartMenu />}>
      {outlet ? children(contents, outlet) : <EmptyCart menu={menu} />}
    </Screen>
  )
}

function CartMenu(): ReactNode {
  const t = useTranslate()
  const { removeChecked } = useRemoval()
  const [isOpen, setOpen] = useState(false)

  function remove(): void {
    setOpen(false)
    removeChecked()
  }

  return (
    <>
      <IconButton
        icon={MORE}
        label={t('cart.options')}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Sheet title={t('cart.options')} onClose={() => setOpen(false)}>
          <button type="button" className={pressableRow} onClick={remove}>
            <Row before={<Icon name="trash" />} title={t('cart.remove_checked')} />
          </button>
        </Sheet>
      )}
    </>
  )
}
