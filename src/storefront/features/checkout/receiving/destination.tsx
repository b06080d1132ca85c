import { type ComponentType, type ReactNode, useState } from 'react'
import { BLANK_ADDRESS, MAX_ADDRESSES } from '../../../../domain/places/address.ts'
import { Button, IconButton } from '../../../../ui/button.tsx'
import { EDIT } from '../../../../ui/glyphs.ts'
import { Icon } from '../../../../ui/icon.tsx'
import { Notice } from '../../../../ui/notice.tsx'
import { Row } from '../../../../ui/row.tsx'
import { Sheet } from '../../../../ui/sheet.tsx'
import { RowsSkeleton } from '../../../../ui/skeleton.tsx'
import { deliverTo } from '../../../entities/checkout/checkout-choices.ts'
import type { TypedAddress } from '../../../entities/checkout/typed-details.ts'
import type { AskingProps, CheckoutProps } from '../../../entities/checkout/use-checkout.ts'
import { useShop, useTranslate } from '../../../runtime/context.ts'
import { LoadFailure } from '../../../runtime/views/load-failure.tsx'
import { Option, Options } from './option.tsx'
import styles from './shipping.module.css'

/** The saved address that the order goes to, or the fields for a new one. */
export function Destination({
  AddressFields,
  ...asking
}: AskingProps & { AddressFields: ComponentType<AskingProps> }): ReactNode {
  const t = useTranslate()
  const { checkout } = asking
  const { address, addresses, typedAddress, isSettled, setback } = checkout
  const [isPicking, setPicking] = useState(false)
  if (!isSettled && !typedAddress) return <RowsSkeleton rows={1} />

  // The same button in either state, so that the sheet has it to hand the focus back to.
  const pick = Boolean(addresses.data?.length) && (
    <span className={styles.change}>
      <Button
        variant="quiet"
        aria-haspopup="dialog"
        aria-label={address && t('shipping.change_address')}
        onClick={() => setPicking(true)}
      >
        {t(address ? 'checkout.change' : 'shipping.saved_addresses')}
      </Button>
    </span>
  )
  return (
    <>
      {setback === 'address_gone' && <Notice tone="danger">{t('shipping.address_gone')}</Notice>}
      {!addresses.data && (
        <LoadFailure compact error={addresses.error} retry={addresses.reload} loading={addresses.loading} />
      )}
      {pick && (
        <Row
          before={<Icon name="pin" />}
          title={
            address
              ? t('shipping.to', { name: address.name })
              : t(typedAddress?.id ? 'address.edit_title' : 'shipping.new_address')
          }
          after={pick}
        >
          {address && <span>{[address.address, address.note].filter(Boolean).join(' · ')}</span>}
        </Row>
      )}
      {!address && <AddressFields {...asking} />}
      {isPicking && <AddressPicker checkout={checkout} onClose={() => setPicking(false)} />}
    </>
  )
}

function AddressPicker({ checkout, onClose }: CheckoutProps & { onClose: () => void }): ReactNode {
  const t = useTranslate()
  const { storage } = useShop()
  const { addresses, address: current, request } = checkout
  const saved = addresses.data ?? []

  function choose(id: number): void {
    deliverTo(storage, request.outlet, id)
    onClose()
  }

  function type(from: TypedAddress): void {
    checkout.typeAddress(() => from)
    onClose()
  }

  const add = saved.length < MAX_ADDRESSES && (
    <Button variant="secondary" icon="plus" onClick={() => type({ ...BLANK_ADDRESS, id: null })}>
      {t('shipping.new_address')}
    </Button>
  )
  return (
    <Sheet title={t('shipping.address_title')} actions={add} onClose={onClose}>
      <Options label={t('shipping.address_title')}>
        {saved.map((each) => (
          <Option
            key={each.id}
            icon="pin"
            title={each.name}
            isChosen={each.id === current?.id}
            onChoose={() => choose(each.id)}
            aside={
              <IconButton
                icon={EDIT}
                label={t('cart.edit_named', { name: each.name })}
                onClick={() => type(each)}
              />
            }
          >
            <span>{each.address}</span>
          </Option>
        ))}
      </Options>
    </Sheet>
  )
}
