import { type ComponentType, type ReactNode, useEffect, useState } from 'react'
import { MAX_NOTE_LENGTH } from '../../../domain/limits.ts'
import { amountInText } from '../../../ui/amount-in-text.ts'
import { Button, IconButton } from '../../../ui/button.tsx'
import { TextArea } from '../../../ui/field.tsx'
import { MORE } from '../../../ui/glyphs.ts'
import { Icon } from '../../../ui/icon.tsx'
import { Notice } from '../../../ui/notice.tsx'
import { ActionBar, Columns, Stack } from '../../../ui/page.tsx'
import { Thumbnail } from '../../../ui/picture.tsx'
import { pressableRow, Row } from '../../../ui/row.tsx'
import { Sheet } from '../../../ui/sheet.tsx'
import type { CartContents } from '../../entities/cart/cart.ts'
import { EmptyCart } from '../../entities/cart/empty-cart.tsx'
import { useCartContents } from '../../entities/cart/use-cart.ts'
import { QuoteSummary } from '../../entities/checkout/quote-summary.tsx'
import { type CheckoutProps, useCheckout } from '../../entities/checkout/use-checkout.ts'
import { ClosedNotice } from '../../entities/outlet/closed-notice.tsx'
import { OutletStatus } from '../../entities/outlet/outlet-status.tsx'
import { type ScreenProps, useShop, useStoreInfo, useTranslate } from '../../runtime/context.ts'
import { Screen } from '../../runtime/views/screen.tsx'
import { CartLines, type LineEditorProps } from './cart-lines.tsx'
import { Savings, type VoucherPicker } from './savings.tsx'
import { ShippingCard } from './shipping/shipping-card.tsx'
import { AddressPicker, ShippingSheet } from './shipping/shipping-sheets.tsx'
import { describeDestination, useTranslator } from './shipping/shipping-wording.ts'
import { useRemoval } from './use-removal.ts'
import { useSteps } from './use-steps.ts'
import styles from './cart.module.css'

/** With the parts that belong to other features. */
interface CartScreenProps extends ScreenProps {
  LineEditor: ComponentType<LineEditorProps>
  VoucherSheet: VoucherPicker
  UnconfirmedOrder: ComponentType<CheckoutProps>
}

export function CartScreen(props: CartScreenProps): ReactNode {
  const t = useTranslate()
  const contents = useCartContents()
  const { outlet } = contents
  return (
    <Screen title={t('cart.title')} up={props.menu} actions={outlet && <CartMenu />}>
      {outlet ? (
        <FilledCart key={outlet} {...props} contents={contents} outletId={outlet} />
      ) : (
        <EmptyCart menu={props.menu} />
      )}
    </Screen>
  )
}

function FilledCart(props: CartScreenProps & { contents: CartContents; outletId: string }): ReactNode {
  const { contents, LineEditor, VoucherSheet, UnconfirmedOrder } = props
  const t = useTranslate()
  const { cart, track } = useShop()
  const { currency } = useStoreInfo()
  const checkout = useCheckout(contents, props.outletId)
  const steps = useSteps(checkout, props)
  const { outlet, quote, faults, request } = checkout
  const total = quote.shown?.totals.total
  useEffect(() => track('cart', cart.$contents.get().lines), [track, cart])

  return (
    <>
      <UnconfirmedOrder checkout={checkout} />
      <Columns>
        <Stack>
          <StoreCard checkout={checkout} onPickAddress={() => steps.open('address')} />
          {outlet && <ClosedNotice outlet={outlet} />}
          <CartLines checkout={checkout} LineEditor={LineEditor} />
          <TextArea
            label={t('cart.note')}
            placeholder={t('cart.note_example')}
            maxLength={MAX_NOTE_LENGTH}
            value={contents.notes}
            onChange={({ target }) => cart.update(() => ({ notes: target.value }))}
          />
        </Stack>
        <Stack>
          <ShippingCard checkout={checkout} onChoose={() => steps.open('shipping')} />
          <Savings checkout={checkout} VoucherSheet={VoucherSheet} />
          <QuoteSummary checkout={checkout} />
          {faults.size > 0 && <Notice tone="danger">{t('cart.fix_lines')}</Notice>}
          <ActionBar>
            <Button
              disabled={request.lines.length === 0 || faults.size > 0}
              busy={steps.isWaiting}
              onClick={steps.headToPayment}
            >
              {t('cart.check_out')}
              {total !== undefined && ` · ${amountInText(total, currency)}`}
            </Button>
          </ActionBar>
        </Stack>
      </Columns>
      {steps.sheet === 'address' && <AddressPicker checkout={checkout} steps={steps} />}
      {steps.sheet === 'shipping' && <ShippingSheet checkout={checkout} steps={steps} />}
    </>
  )
}

function StoreCard({ checkout, onPickAddress }: CheckoutProps & { onPickAddress: () => void }): ReactNode {
  const { logo } = useStoreInfo()
  const { outlet, isPickUpOnly } = checkout
  const { title, detail } = describeDestination(checkout, useTranslator())
  const destination = (
    <Row before={<Icon name="pin" />} title={title} after={!isPickUpOnly && <Icon name="right" />}>
      {detail && <span className={styles.brief}>{detail}</span>}
    </Row>
  )
  return (
    <div className={styles.store}>
      <Row before={<Thumbnail photo={outlet?.logo ?? logo} fallback="store" />} title={outlet?.name}>
        {outlet && <OutletStatus outlet={outlet} />}
      </Row>
      {isPickUpOnly ? (
        <div className={pressableRow}>{destination}</div>
      ) : (
        <button type="button" className={pressableRow} aria-haspopup="dialog" onClick={onPickAddress}>
          {destination}
        </button>
      )}
    </div>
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
