import { type ReactNode, useState } from 'react'
import { exportData } from '../../../../contract/shop/profile.ts'
import { formatPhone } from '../../../../domain/phone-format.ts'
import { Button } from '../../../../ui/button.tsx'
import { Icon } from '../../../../ui/icon.tsx'
import { ButtonRow, Card, Muted } from '../../../../ui/page.tsx'
import { pressableRow, Row, RowList } from '../../../../ui/row.tsx'
import { saveFile } from '../../../../ui/save-file.ts'
import { useAction } from '../../../../ui/use-action.ts'
import type { Customer } from '../../../entities/session/session.ts'
import { useCustomer } from '../../../entities/session/use-customer.ts'
import { usePrivate, useShop, useTranslate } from '../../../runtime/context.ts'
import { LoadFailure } from '../../../runtime/views/load-failure.tsx'
import { Screen } from '../../../runtime/views/screen.tsx'
import { useAccountSettings } from '../use-account-settings.ts'
import { useFreshCustomer } from '../use-fresh-customer.ts'
import { DeleteSheet, EmailSheet, NameSheet, PasswordSheet, PhoneSheet } from './change-sheets.tsx'
import { PhotoEditor } from './photo-editor.tsx'

type Change = 'name' | 'email' | 'phone' | 'password' | 'delete'

export function Profile(): ReactNode {
  const t = useTranslate()
  const customer = useCustomer()
  return (
    <Screen title={t('profile.title')} up={{ name: 'account_detail' }} narrow>
      {customer && <Details customer={customer} />}
    </Screen>
  )
}

function Details({ customer }: { customer: Customer }): ReactNode {
  const t = useTranslate()
  const { session, storeId, alerts, report } = useShop()
  const isMember = usePrivate(session.$role, 'visitor') === 'member'
  const { data: offer, error, loading, reload } = useAccountSettings()
  const [open, setOpen] = useState<Change | null>(null)
  const sheet = { customer, onClose: () => setOpen(null) }
  useFreshCustomer()

  const download = useAction(() =>
    session.call(exportData, {}).then(
      ({ data }) => saveFile(`${storeId}-account.json`, JSON.stringify(data, null, 2), 'application/json'),
      (failure: unknown) => alerts.error(report(failure)),
    ),
  )

  const row = (change: Change, title: string, value: string | null, canChange = true): ReactNode => (
    <li>
      <button
        type="button"
        className={pressableRow}
        aria-haspopup="dialog"
        disabled={!canChange}
        onClick={() => setOpen(change)}
      >
        <Row title={title} after={canChange && <Icon name="right" />}>
          {value && <span>{value}</span>}
        </Row>
      </button>
    </li>
  )

  return (
    <>
      <PhotoEditor hasPhoto={customer.photoUrl !== null} />
      <RowList>
        {row('name', t('login.name'), customer.name)}
        {isMember &&
          row('phone', t('login.phone'), formatPhone(customer.phone), Boolean(offer?.channels.length))}
        {isMember && row('email', t('login.email'), customer.email)}
        {isMember &&
          offer?.messageChannels.length !== 0 &&
          row('password', t('profile.change_password'), null, Boolean(offer))}
      </RowList>
      {isMember && !offer && <LoadFailure compact error={error} retry={reload} loading={loading} />}
      {isMember && (
        <Card title={t('profile.data_title')}>
          <Muted small>{t('profile.data_body')}</Muted>
          <ButtonRow>
            <Button variant="secondary" busy={download.busy} onClick={() => download.run()}>
              {t('profile.download')}
            </Button>
            <Button variant="quiet" aria-haspopup="dialog" onClick={() => setOpen('delete')}>
              {t('profile.delete')}
            </Button>
          </ButtonRow>
        </Card>
      )}

      {open === 'name' && <NameSheet {...sheet} />}
      {open === 'email' && <EmailSheet {...sheet} />}
      {open === 'phone' && offer && <PhoneSheet {...sheet} offer={offer} />}
      {open === 'password' && offer && <PasswordSheet {...sheet} offer={offer} />}
      {open === 'delete' && <DeleteSheet {...sheet} />}
    </>
  )
}
