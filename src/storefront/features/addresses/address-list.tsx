import type { ReactNode } from 'react'
import { INDONESIA, MAX_ADDRESSES } from '../../../domain/places/address.ts'
import type { Address } from '../../entities/address/address-api.ts'
import { useTranslate, useView } from '../../runtime/context.ts'
import { Link } from '../../runtime/views/link.tsx'
import { LoadFailure } from '../../runtime/views/load-failure.tsx'
import { Screen } from '../../runtime/views/screen.tsx'
import { buttonLook } from '../../../ui/button.tsx'
import { classes } from '../../../ui/classes.ts'
import { Icon } from '../../../ui/icon.tsx'
import { Muted } from '../../../ui/page.tsx'
import { RowsSkeleton } from '../../../ui/skeleton.tsx'
import { StateMessage } from '../../../ui/state-message.tsx'
import styles from './address-list.module.css'
import { useAddresses } from './use-addresses.ts'

export function AddressList(): ReactNode {
  const t = useTranslate()
  const { data: addresses, error, loading, reload } = useAddresses()
  const isFull = (addresses?.length ?? 0) >= MAX_ADDRESSES
  const add = !isFull && (
    <Link to={{ name: 'add_address' }} {...buttonLook('quiet')}>
      <Icon name="plus" />
      {t('address.add')}
    </Link>
  )
  return (
    <Screen title={t('address.list_title')} up={{ name: 'account_detail' }} actions={add} narrow>
      <LoadFailure compact={Boolean(addresses)} error={error} retry={reload} loading={loading} />
      {!addresses && !error && <RowsSkeleton />}
      {addresses?.length === 0 && (
        <StateMessage icon="pin" title={t('address.empty_title')} body={t('address.empty_body')}>
          <Link to={{ name: 'add_address' }} {...buttonLook('primary')}>
            {t('address.add_title')}
          </Link>
        </StateMessage>
      )}
      {addresses && addresses.length > 0 && (
        <ul className={styles.list}>
          {addresses.map((address) => (
            <AddressCard key={address.id} address={address} />
          ))}
        </ul>
      )}
      {isFull && <Muted small>{t('address.full', { limit: MAX_ADDRESSES })}</Muted>}
    </Screen>
  )
}

function AddressCard({ address }: { address: Address }): ReactNode {
  const t = useTranslate()
  const { locale } = useView()
  const { countryId, regionNames, postalCode, isDefault } = address
  const isSpeltOut = regionNames.filter((name) => address.address.includes(name)).length >= 2
  const area =
    countryId === INDONESIA
      ? regionNames.join(', ')
      : new Intl.DisplayNames(locale, { type: 'region' }).of(countryId)
  // An address that came from the map already ends with its regions.
  const rest = [isSpeltOut ? '' : area, address.address.includes(postalCode) ? '' : postalCode]
    .join(' ')
    .trim()
  return (
    <li className={classes(styles.card, isDefault && styles.chosen)}>
      <div className={styles.text}>
        <div className={styles.title}>
          <Link to={{ name: 'detail_address', id: address.id }}>{address.name}</Link>
          {isDefault && (
            <span className={styles.badge}>
              <Icon name="check" />
              {t('address.default')}
            </span>
          )}
        </div>
        <p>{address.address}</p>
        {rest && <Muted small>{rest}</Muted>}
        {address.note && <Muted small>{`“${address.note}”`}</Muted>}
      </div>
      <Icon name="right" />
    </li>
  )
}
