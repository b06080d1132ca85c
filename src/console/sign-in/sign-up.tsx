import { type ReactNode, useState } from 'react'
import { hasTag } from '../../contract/api-error.ts'
import { acceptInvite, type WireStaff } from '../../contract/console.ts'
import { MAX_NAME_LENGTH, MIN_PASSWORD_LENGTH } from '../../domain/limits.ts'
import { Button, buttonClass } from '../../storefront/ui/button.tsx'
import { fieldText, TextField } from '../../storefront/ui/field.tsx'
import { Notice } from '../../storefront/ui/notice.tsx'
import { Form, Muted, Page, PageHeader } from '../../storefront/ui/page.tsx'
import { useAction } from '../../storefront/ui/use-action.ts'
import { useTools } from '../context.ts'

/** Where an owner's one-time link leads. */
export function SignUp({ token, onDone }: { token: string; onDone: (owner: WireStaff) => void }): ReactNode {
  const { t, call, describe } = useTools()
  const [faults, setFaults] = useState({ name: false, email: false, password: false })
  const signUp = useAction(async (owner: { name: string; email: string; password: string }) =>
    onDone((await call(acceptInvite, { body: { token, ...owner } })).data),
  )

  function submit(fields: FormData): void {
    const name = fieldText(fields, 'name').trim()
    const email = fieldText(fields, 'email').trim()
    const password = fieldText(fields, 'password')
    const found = {
      name: !name,
      email: !/^\S+@\S+\.\S+$/.test(email),
      password: password.length < MIN_PASSWORD_LENGTH,
    }
    setFaults(found)
    if (!Object.values(found).includes(true)) signUp.run({ name, email, password })
  }

  const passwordRule = t('sign_up.password_rule', { length: MIN_PASSWORD_LENGTH })
  const toSignIn = hasTag(signUp.error, 'INVITE_NOT_FOUND') && (
    <a href="./" className={buttonClass('quiet')}>
      {t('sign_in.submit')}
    </a>
  )
  return (
    <Page narrow>
      <PageHeader title={t('sign_up.title')} />
      <Muted>{t('sign_up.intro')}</Muted>
      <Form onSubmit={submit}>
        <TextField
          name="name"
          label={t('sign_up.name')}
          autoComplete="name"
          required
          maxLength={MAX_NAME_LENGTH}
          error={faults.name ? t('sign_up.name_required') : undefined}
        />
        <TextField
          name="email"
          type="email"
          label={t('sign_in.email')}
          autoComplete="username"
          required
          error={faults.email ? t('sign_in.email_invalid') : undefined}
        />
        <TextField
          name="password"
          type="password"
          label={t('sign_in.password')}
          autoComplete="new-password"
          required
          hint={passwordRule}
          error={faults.password ? passwordRule : undefined}
        />
        {signUp.error ? (
          <Notice tone="danger" action={toSignIn}>
            {describe(signUp.error)}
          </Notice>
        ) : null}
        <Button type="submit" busy={signUp.busy}>
          {t('sign_up.submit')}
        </Button>
      </Form>
    </Page>
  )
}
