import { type ReactNode, useState } from 'react'
import { preRegister } from '../../../../contract/shop/members.ts'
import { buttonLook } from '../../../../ui/button.tsx'
import { Muted } from '../../../../ui/page.tsx'
import { RowsSkeleton } from '../../../../ui/skeleton.tsx'
import { StateMessage } from '../../../../ui/state-message.tsx'
import { useCustomer } from '../../../entities/session/use-customer.ts'
import { type ScreenProps, useShop, useTranslate } from '../../../runtime/context.ts'
import type { Route } from '../../../runtime/routing/routes.ts'
import { Link } from '../../../runtime/views/link.tsx'
import { LoadFailure } from '../../../runtime/views/load-failure.tsx'
import { Screen } from '../../../runtime/views/screen.tsx'
import { CheckedForm } from '../forms/checked-form.tsx'
import {
  EmailField,
  NameField,
  NewPasswordField,
  readEmail,
  readName,
  readPassword,
} from '../forms/fields.tsx'
import { PhoneField, readPhone } from '../forms/phone-field.tsx'
import { type AccountOffer, useAccountSettings } from '../use-account-settings.ts'
import { type Registration, VerifySheet } from './entry-sheets.tsx'
import { useArrive } from './use-arrive.ts'
import styles from './entry.module.css'

export function Register({ route }: ScreenProps): ReactNode {
  const t = useTranslate()
  const { data: offer, error, loading, reload } = useAccountSettings()
  const login: Route = { ...route, name: 'login' }
  return (
    <Screen title={t('register.title')} up={login} narrow>
      {!offer && (error ? <LoadFailure error={error} retry={reload} loading={loading} /> : <RowsSkeleton />)}
      {offer?.channels.length === 0 && (
        <StateMessage icon="user" title={t('register.closed_title')} body={t('register.closed_body')} />
      )}
      {offer && offer.channels.length > 0 && <RegisterForm offer={offer} route={route} />}
      <p className={styles.switch}>
        {t('register.has_account')}
        <Link to={login} {...buttonLook('quiet')}>
          {t('account.log_in')}
        </Link>
      </p>
    </Screen>
  )
}

function RegisterForm({ offer, route }: { offer: AccountOffer; route: Route }): ReactNode {
  const t = useTranslate()
  const { session } = useShop()
  const guest = useCustomer()
  const arrive = useArrive(route)
  const [registration, setRegistration] = useState<Registration>()

  async function submit(fields: FormData): Promise<void> {
    const body = {
      name: readName(fields),
      email: readEmail(fields),
      phone: readPhone(fields),
      password: readPassword(fields),
    }
    const { data } = await session.call(preRegister, { body })
    setRegistration({ key: data.key_pre_register, phone: data.phone })
  }

  return (
    <>
      <Muted>{t(guest ? 'register.intro_guest' : 'register.intro')}</Muted>
      <div>
        <CheckedForm
          send={submit}
          blame={{
            EMAIL_TAKEN: 'email',
            INVALID_EMAIL: 'email',
            PHONE_TAKEN: 'phone',
            INVALID_PHONE: 'phone',
            WEAK_PASSWORD: 'password',
          }}
          submitLabel={t('register.title')}
          takesFocus={false}
        >
          <NameField defaultValue={guest?.name} />
          <EmailField autoComplete="username" />
          <PhoneField defaultValue={guest?.phone} hint={t('register.phone_hint')} />
          <NewPasswordField strong={offer.strongPassword} />
        </CheckedForm>
      </div>
      {registration && (
        <VerifySheet
          registration={registration}
          offer={offer}
          onDone={() => arrive('registered')}
          onClose={() => setRegistration(undefined)}
        />
      )}
    </>
  )
}
