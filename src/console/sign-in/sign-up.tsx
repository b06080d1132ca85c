import { type ReactNode, useState } from 'react'
import { acceptInvite, type WireStaff } from '../../contract/console/shift.ts'
import { normalizeEmail } from '../../domain/email.ts'
import { MAX_NAME_LENGTH } from '../../domain/limits.ts'
import { Button } from '../../ui/button.tsx'
import { fieldText, TextField } from '../../ui/field.tsx'
import { Form, Muted, PageHeader } from '../../ui/page.tsx'
import { useAction } from '../../ui/use-action.ts'
import { useTools } from '../context.ts'
import { Failure } from '../kit/failure.tsx'
import { isTooShort, NewPasswordField } from '../kit/new-password-field.tsx'

interface SignUpProps {
  token: string
  store: string
  onDone: (owner: WireStaff) => void
}

/** Where an owner's one-time link leads. */
export function SignUp({ token, store, onDone }: SignUpProps): ReactNode {
  const { t, call } = useTools()
  const [faults, setFaults] = useState({ name: false, email: false, password: false })
  const signUp = useAction(async (owner: { name: string; email: string; password: string }) =>
    onDone((await call(acceptInvite, { body: { token, ...owner } })).data),
  )

  function submit(fields: FormData): void {
    const name = fieldText(fields, 'name').trim()
    const email = normalizeEmail(fieldText(fields, 'email'))
    const password = fieldText(fields, 'password')
    const found = { name: !name, email: !email, password: isTooShort(password) }
    setFaults(found)
    if (name && email && !found.password) signUp.run({ name, email, password })
  }

  return (
    <>
      <PageHeader title={t('sign_up.title')} />
      <Muted>{t('link.intro', { store })}</Muted>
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
        <NewPasswordField label={t('sign_in.password')} faulty={faults.password} />
        <Failure error={signUp.error} />
        <Button type="submit" busy={signUp.busy}>
          {t('sign_up.submit')}
        </Button>
      </Form>
    </>
  )
}
