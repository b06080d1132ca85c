import { type ReactNode, useState } from 'react'
import { hasTag } from '../../../contract/api-error.ts'
import { type AddressDraft, BLANK_ADDRESS } from '../../../domain/places/address.ts'
import { Button, buttonLook } from '../../../ui/button.tsx'
import { Notice } from '../../../ui/notice.tsx'
import { RowsSkeleton } from '../../../ui/skeleton.tsx'
import { StateMessage } from '../../../ui/state-message.tsx'
import { useAction } from '../../../ui/use-action.ts'
import {
  type Address,
  newAddressSaver,
  removeAddress,
  saveAddress,
} from '../../entities/address/address-api.ts'
import { deliverTo } from '../../entities/checkout/checkout-choices.ts'
import { useCustomer } from '../../entities/session/use-customer.ts'
import { describeError } from '../../i18n/describe-error.ts'
import { type ScreenProps, useShop, useTranslate } from '../../runtime/context.ts'
import { targetOf } from '../../runtime/routing/guard.ts'
import type { Route } from '../../runtime/routing/routes.ts'
import { Link } from '../../runtime/views/link.tsx'
import { LoadFailure } from '../../runtime/views/load-failure.tsx'
import { Screen } from '../../runtime/views/screen.tsx'
import { AddressForm } from './address-form.tsx'
import { useAddresses } from './use-addresses.ts'
import styles from './address-form.module.css'

const LIST: Route = { name: 'address' }

export function AddAddress({ route }: ScreenProps): ReactNode {
  const t = useTranslate()
  const { api, alerts, router, storage, cart } = useShop()
  const customer = useCustomer()
  const { data: addresses, refresh } = useAddresses()
  const next = targetOf(route) ?? LIST
  const [add] = useState(() => newAddressSaver(api))

  async function save(draft: AddressDraft): Promise<void> {
    const { id } = await add(draft)
    await refresh()
    if (next.name === 'shopping_cart') deliverTo(storage, cart.$contents.get().outlet, id)
    alerts.success(t('address.saved'))
    router.navigate(next, { replace: true })
  }

  return (
    <Screen title={t('address.add_title')} up={next} narrow>
      <AddressForm
        key={customer?.id}
        initial={BLANK_ADDRESS}
        mustBeDefault={addresses?.length === 0}
        save={save}
      />
    </Screen>
  )
}

export function EditAddress({ route }: ScreenProps): ReactNode {
  const t = useTranslate()
  const { api, alerts, router } = useShop()
  const { data: addresses, error, loading, reload, refresh } = useAddresses()
  const address = addresses?.find(({ id }) => id === route.id)

  /** The list is right before it shows, so that nothing stale can be opened from it. */
  async function finish(message: string): Promise<void> {
    await refresh()
    alerts.success(message)
    router.navigate(LIST, { replace: true })
  }

  async function save(id: number, draft: AddressDraft): Promise<void> {
    await saveAddress(api, draft, id)
    await finish(t('address.saved'))
  }

  return (
    <Screen title={t('address.edit_title')} up={LIST} narrow>
      {address ? (
        // A newer version, from another device, replaces the one that was shown while it loaded.
        <AddressForm
          key={JSON.stringify(address)}
          initial={address}
          mustBeDefault={address.isDefault}
          save={(draft) => save(address.id, draft)}
        >
          <DeleteAddress address={address} onDeleted={() => finish(t('address.deleted'))} />
        </AddressForm>
      ) : error ? (
        <LoadFailure error={error} retry={reload} loading={loading} />
      ) : loading || !addresses ? (
        <RowsSkeleton />
      ) : (
        <StateMessage icon="pin" title={t('address.not_found')} body={t('address.not_found_body')}>
          <Link to={LIST} {...buttonLook('primary')}>
            {t('address.to_list')}
          </Link>
        </StateMessage>
      )}
    </Screen>
  )
}

function DeleteAddress({
  address,
  onDeleted,
}: {
  address: Address
  onDeleted: () => Promise<void>
}): ReactNode {
  const t = useTranslate()
  const { api, questions } = useShop()
  const removal = useAction(async () => {
    await removeAddress(api, address.id).catch((error: unknown) => {
      if (!hasTag(error, 'ADDRESS_NOT_FOUND')) throw error
    })
    await onDeleted()
  })

  async function ask(): Promise<void> {
    const agreed = await questions.ask({
      title: t('address.delete_title'),
      body: t('address.delete_body', { name: address.name }),
      yes: t('address.delete_yes'),
      no: t('common.cancel'),
      destructive: true,
    })
    if (agreed) removal.run()
  }

  return (
    <>
      {removal.error ? (
        <Notice tone="danger">{`${t('address.delete_failed')} ${describeError(removal.error, t)}`}</Notice>
      ) : null}
      <div className={styles.delete}>
        <Button variant="quiet" icon="trash" busy={removal.busy} onClick={() => void ask()}>
          {t('address.delete')}
        </Button>
      </div>
    </>
  )
}
