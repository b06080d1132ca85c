import { type ReactNode, useRef, useState } from 'react'
import { hasTag } from '../../../contract/api-error.ts'
import { MAX_NAME_LENGTH } from '../../../domain/limits.ts'
import { type ScreenProps, useCustomer, useShop, useTranslate } from '../../shop/react/context.ts'
import { LoadFailure } from '../../shop/react/load-failure.tsx'
import { Screen } from '../../shop/react/screen.tsx'
import { targetOf } from '../../shop/routing/guard.ts'
import { Button } from '../../ui/button.tsx'
import { fieldText, TextField } from '../../ui/field.tsx'
import { ActionBar, Form, Muted } from '../../ui/page.tsx'
import { useAction } from '../../ui/use-action.ts'
import { PhoneField, readPhone } from './phone-field.tsx'

export function Login({ route, menu }: ScreenProps): ReactNode {
  const t = useTranslate()
  const { session, router, alerts } = useShop()
  const customer = useCustomer()
  const nameInput = useRef<HTMLInputElement>(null)
  const phoneInput = useRef<HTMLInputElement>(null)
  const [faults, setFaults] = useState<{ name?: boolean; phone?: 'required' | 'invalid' }>({})

  const signIn = useAction(async (name: string, phone: string) => {
    // A new guest would lose sight of this one's orders, so the same details keep the same guest.
    if (customer?.name !== name || customer.phone !== phone) await session.continueAsGuest(name, phone)
    alerts.success(t('login.welcome_guest', { name }))
    router.navigate(targetOf(route) ?? { name: 'account_detail' }, { replace: true })
  })

  function submit(fields: FormData): void {
    const name = fieldText(fields, 'name').trim()
    const phone = readPhone(fields)
    const phoneFault = fieldText(fields, 'phone').trim() ? 'invalid' : 'required'
    setFaults({ name: !name, phone: phone ? undefined : phoneFault })
    if (name && phone) signIn.run(name, phone)
    else (name ? phoneInput : nameInput).current?.focus()
  }

  const isPhoneRefused = hasTag(signIn.error, 'INVALID_PHONE')
  const phoneFault = faults.phone ?? (isPhoneRefused && 'invalid')
  return (
    <Screen title={t('login.title')} up={menu} narrow>
      <Muted>{t('login.intro')}</Muted>
      <Form onSubmit={submit}>
        <TextField
          ref={nameInput}
          name="name"
          label={t('login.name')}
          autoComplete="name"
          required
          maxLength={MAX_NAME_LENGTH}
          defaultValue={customer?.name}
          error={faults.name ? t('validation.name_required') : undefined}
          onChange={() => setFaults((before) => ({ ...before, name: false }))}
        />
        <PhoneField
          ref={phoneInput}
          defaultValue={customer?.phone}
          error={phoneFault ? t(`validation.phone_${phoneFault}`) : undefined}
          onChange={() => setFaults((before) => ({ ...before, phone: undefined }))}
        />
        {signIn.error && !isPhoneRefused ? (
          <LoadFailure compact error={signIn.error} retry={() => nameInput.current?.form?.requestSubmit()} />
        ) : null}
        <ActionBar>
          <Button type="submit" busy={signIn.busy}>
            {t('login.as_guest')}
          </Button>
        </ActionBar>
      </Form>
    </Screen>
  )
}
