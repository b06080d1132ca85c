import { type ReactNode, useState } from 'react'
import { is } from 'superstruct'
import { hasTag } from '../../../../contract/api-error.ts'
import { customerLogin } from '../../../../contract/shop/auth.ts'
import { Unverified } from '../../../../contract/shop/members.ts'
import { Button, buttonLook } from '../../../../ui/button.tsx'
import { fieldText } from '../../../../ui/field.tsx'
import { Card, Muted } from '../../../../ui/page.tsx'
import { type ScreenProps, useShop, useTranslate } from '../../../runtime/context.ts'
import { targetOf } from '../../../runtime/routing/guard.ts'
import { ROUTES } from '../../../runtime/routing/routes.ts'
import { Link } from '../../../runtime/views/link.tsx'
import { LoadFailure } from '../../../runtime/views/load-failure.tsx'
import { Screen } from '../../../runtime/views/screen.tsx'
import { CheckedField, CheckedForm } from '../forms/checked-form.tsx'
import { PasswordField, readPassword } from '../forms/fields.tsx'
import { useAccountSettings } from '../use-account-settings.ts'
import {
  CodeLoginSheet,
  ForgotPasswordSheet,
  GuestSheet,
  type Registration,
  VerifySheet,
} from './entry-sheets.tsx'
import { useArrive } from './use-arrive.ts'
import styles from './entry.module.css'

const readUsername = (fields: FormData): string => fieldText(fields, 'username').trim()

export function Login({ route, menu }: ScreenProps): ReactNode {
  const t = useTranslate()
  const { session } = useShop()
  const arrive = useArrive(route)
  const { data: offer, error, loading, reload } = useAccountSettings()
  const [open, setOpen] = useState<'guest' | 'code' | 'forgot' | Registration | null>(null)
  const close = (): void => setOpen(null)
  const target = targetOf(route)
  // Most who are asked on the way to paying have no account, so their way comes first.
  const isBuying = target !== null && ROUTES[target.name].area === 'cart'

  async function submit(fields: FormData): Promise<void> {
    const body = { username: readUsername(fields), password: readPassword(fields) }
    try {
      session.signIn((await session.call(customerLogin, { body })).data)
      arrive()
    } catch (error) {
      if (!hasTag(error, 'PHONE_UNVERIFIED') || !is(error.data, Unverified)) throw error
      setOpen({ key: error.data.token, phone: error.data.phone })
    }
  }

  const asGuest = (
    <Card>
      <Muted>{t('login.guest_intro')}</Muted>
      <Button
        variant={isBuying ? 'primary' : 'secondary'}
        aria-haspopup="dialog"
        onClick={() => setOpen('guest')}
      >
        {t('login.as_guest')}
      </Button>
    </Card>
  )
  const or = <p className={styles.or}>{t(isBuying ? 'login.or_account' : 'login.or')}</p>

  return (
    <Screen title={t('login.title')} up={menu} narrow>
      {isBuying && asGuest}
      {isBuying && or}
      <div>
        <CheckedForm
          send={submit}
          failureLead={t('login.failed')}
          submitLabel={t('account.log_in')}
          variant={isBuying ? 'secondary' : 'primary'}
          takesFocus={false}
        >
          <CheckedField
            name="username"
            label={t('login.username')}
            autoComplete="username"
            autoCapitalize="none"
            spellCheck={false}
            maxLength={254}
            check={(fields) => !readUsername(fields) && t('validation.username_required')}
          />
          <PasswordField />
        </CheckedForm>
      </div>
      <div className={styles.links}>
        {offer && offer.messageChannels.length > 0 && (
          <>
            <Button variant="quiet" aria-haspopup="dialog" onClick={() => setOpen('code')}>
              {t('login.with_code')}
            </Button>
            <Button variant="quiet" aria-haspopup="dialog" onClick={() => setOpen('forgot')}>
              {t('login.forgot')}
            </Button>
          </>
        )}
      </div>
      {!offer && <LoadFailure compact error={error} retry={reload} loading={loading} />}
      {!isBuying && or}
      {!isBuying && asGuest}
      {offer && offer.channels.length > 0 && (
        <p className={styles.switch}>
          {t('login.no_account')}
          <Link to={{ ...route, name: 'register' }} {...buttonLook('quiet')}>
            {t('register.title')}
          </Link>
        </p>
      )}

      {open === 'guest' && <GuestSheet onDone={arrive} onClose={close} />}
      {offer && open === 'code' && <CodeLoginSheet offer={offer} onDone={arrive} onClose={close} />}
      {offer && open === 'forgot' && <ForgotPasswordSheet offer={offer} onClose={close} />}
      {offer && open instanceof Object && (
        <VerifySheet registration={open} offer={offer} onDone={() => arrive('registered')} onClose={close} />
      )}
    </Screen>
  )
}
