import { type ReactNode, useRef, useState } from 'react'
import { hasTag } from '../../contract/api-error.ts'
import { Button } from '../../ui/button.tsx'
import { fieldText, TextField } from '../../ui/field.tsx'
import { ActionBar, Form } from '../../ui/page.tsx'
import { Sheet } from '../../ui/sheet.tsx'
import { useAction } from '../../ui/use-action.ts'
import { useShift, useTools } from '../context.ts'

interface Wording {
  title: string
  /** What is about to change. */
  body?: ReactNode
  yes: string
  destructive?: boolean
}

export interface PasswordPrompt {
  /**
   * Asks for the owner's password until `send` accepts it, and gives what that gave, or null if they gave up.
   * Any other refusal closes the prompt and is thrown.
   */
  ask: <Reply>(wording: Wording, send: (password: string) => Promise<Reply>) => Promise<Reply | null>
  /** To be rendered outside any form. */
  sheet: ReactNode
}

interface Asking extends Wording {
  send: (password: string) => Promise<void>
  giveUp: () => void
}

export function usePasswordPrompt(): PasswordPrompt {
  const [asking, setAsking] = useState<Asking>()
  const ask = <Reply,>(wording: Wording, send: (password: string) => Promise<Reply>): Promise<Reply | null> =>
    new Promise<Reply | null>((resolve, reject) => {
      let sending: Promise<void> = Promise.resolve()
      function failed(error: Error): void {
        if (hasTag(error, 'WRONG_PASSWORD')) throw error
        reject(error)
      }
      setAsking({
        ...wording,
        send: (password) => (sending = send(password).then(resolve, failed)),
        // A change that is already on its way cannot be called back, so its outcome still counts.
        giveUp: () => void sending.catch(() => {}).then(() => resolve(null)),
      })
    }).finally(() => setAsking(undefined))
  return { ask, sheet: asking && <PasswordSheet {...asking} /> }
}

function PasswordSheet({ title, body, yes, destructive, send, giveUp }: Asking): ReactNode {
  const { t, describe } = useTools()
  const { email } = useShift().staff
  const input = useRef<HTMLInputElement>(null)
  const [isMissing, setMissing] = useState(false)
  const sending = useAction(send)

  function submit(fields: FormData): void {
    const password = fieldText(fields, 'password')
    setMissing(!password)
    input.current?.select()
    if (password) sending.run(password)
  }

  const refusal = sending.error ? describe(sending.error) : undefined
  return (
    <Sheet title={title} onClose={giveUp}>
      <Form onSubmit={submit}>
        {body}
        {/* It tells a password manager whose password this is. */}
        <input hidden readOnly name="email" autoComplete="username" value={email} />
        <TextField
          ref={input}
          name="password"
          type="password"
          autoComplete="current-password"
          label={t('password.owner')}
          hint={t('password.owner_hint')}
          error={isMissing ? t('sign_in.password_required') : refusal}
        />
        <ActionBar>
          <Button variant="secondary" onClick={giveUp}>
            {t('common.cancel')}
          </Button>
          <Button type="submit" variant={destructive ? 'danger' : 'primary'} busy={sending.busy}>
            {yes}
          </Button>
        </ActionBar>
      </Form>
    </Sheet>
  )
}
