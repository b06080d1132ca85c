import { type ReactNode, useState } from 'react'
import type { WireStaff } from '../../contract/console/shift.ts'
import { choosePassword } from '../../contract/console/team.ts'
import { Button } from '../../ui/button.tsx'
import { fieldText, TextField } from '../../ui/field.tsx'
import { Form, Muted, PageHeader } from '../../ui/page.tsx'
import { useAction } from '../../ui/use-action.ts'
import { useTools } from '../context.ts'
import { Failure } from '../kit/failure.tsx'
import { isTooShort, NewPasswordField } from '../kit/new-password-field.tsx'

interface ChoosePasswordProps {
  token: string
  store: string
  email: string
  onDone: (member: WireStaff) => void
}

export function ChoosePassword({ token, store, email, onDone }: ChoosePasswordProps): ReactNode {
  const { t, call } = useTools()
  const [isFaulty, setFaulty] = useState(false)
  const choose = useAction(async (password: string) =>
    onDone((await call(choosePassword, { body: { token, password } })).data),
  )

  function submit(fields: FormData): void {
    const password = fieldText(fields, 'password')
    setFaulty(isTooShort(password))
    if (!isTooShort(password)) choose.run(password)
  }

  return (
    <>
      <PageHeader title={t('link.password_title')} />
      <Muted>{t('link.intro', { store })}</Muted>
      <Form onSubmit={submit}>
        <TextField type="email" label={t('sign_in.email')} autoComplete="username" value={email} readOnly />
        <NewPasswordField label={t('sign_in.password')} faulty={isFaulty} />
        <Failure error={choose.error} />
        <Button type="submit" busy={choose.busy}>
          {t('link.password_submit')}
        </Button>
      </Form>
    </>
  )
}
