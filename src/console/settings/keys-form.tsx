import { Fragment, type ReactNode, useState } from 'react'
import { is } from 'superstruct'
import { ApiError } from '../../contract/api-error.ts'
import { KeyFaults, saveKeys, type WireProvider } from '../../contract/console/providers.ts'
import { Choice, ChoiceGroup } from '../../ui/choice.tsx'
import { TextField } from '../../ui/field.tsx'
import { Card, Muted } from '../../ui/page.tsx'
import { useTools } from '../context.ts'
import { EditorForm } from '../kit/editor-form.tsx'
import { useEditor } from '../kit/use-editor.ts'
import { usePasswordPrompt } from '../kit/use-password-prompt.tsx'
import type { Provider } from './providers.ts'

interface KeysFormProps {
  provider: Provider
  saved: WireProvider
  latest: () => Promise<WireProvider>
  onChange: (saved: WireProvider) => void
}

export function KeysForm({ provider, saved, latest, onChange }: KeysFormProps): ReactNode {
  const { t, call, locale } = useTools()
  const { saved_fields: savedFields } = saved
  const { fields, needsOneOf = [] } = provider
  const names = Object.keys(fields)
  const prompt = usePasswordPrompt()
  const [refused, setRefused] = useState<string[]>([])
  // Blank keeps what is saved, and null removes it.
  const blank: Record<string, string | null> = Object.fromEntries(names.map((field) => [field, '']))

  const editor = useEditor({
    initial: blank,
    async save(draft) {
      const typed = Object.entries(draft).filter(([, value]) => value?.trim() !== '')
      const keys = Object.fromEntries(typed.map(([field, value]) => [field, value ?? '']))
      const send = (password?: string): Promise<{ data: WireProvider }> =>
        call(saveKeys, {
          params: { provider: provider.id },
          body: { keys, version: saved.version, password },
        })
      const wording = { title: t('keys.confirm_title', provider), yes: t('keys.save') }
      const reply = await (provider.isGateway ? prompt.ask(wording, send) : send()).catch(markFaults)
      if (!reply) throw new ApiError('WRONG_PASSWORD', 0, t('password.not_given'))
      onChange(reply.data)
      return blank
    },
    async latest() {
      onChange(await latest())
      return blank
    },
    check(draft) {
      // A choice is made again each time, as what was saved is not shown and a new key may need another.
      const isKept = (field: string): boolean => savedFields.includes(field) && !fields[field]?.choices
      const isEmpty = (field: string): boolean =>
        draft[field] === null || (!draft[field]?.trim() && !isKept(field))
      const missing = names.filter((field) => isEmpty(field) && !fields[field]?.optional)
      if (needsOneOf.every(isEmpty)) missing.push(...needsOneOf.slice(0, 1))
      return Object.fromEntries(missing.map((field) => [field, t('field.required')]))
    },
  })

  function markFaults(error: unknown): never {
    if (!(error instanceof ApiError && is(error.data, KeyFaults) && error.data.fields.length > 0)) throw error
    setRefused(error.data.fields)
    throw new ApiError(error.tag, error.status, t('keys.not_saved'))
  }

  function type(field: string, value: string | null): void {
    setRefused(refused.filter((other) => other !== field))
    editor.change({ [field]: value })
  }

  return (
    <>
      <EditorForm editor={editor} submitLabel={t('keys.save')}>
        <Card title={t(savedFields.length > 0 ? 'keys.replace_title' : 'keys.enter_title')}>
          <Muted small>{t(savedFields.length > 0 ? 'keys.replace_hint' : 'keys.enter_hint')}</Muted>
          {Object.entries(fields).map(([field, declared]) => {
            const [label, hint] = [declared.label[locale], declared.hint[locale]]
            const isSaved = savedFields.includes(field)
            const value = editor.draft[field]
            const error = refused.includes(field) ? t('keys.malformed', { hint }) : editor.faultOf(field)
            if (declared.choices) {
              return (
                <ChoiceGroup key={field} legend={label} error={error}>
                  <Muted small>{hint}</Muted>
                  {Object.entries(declared.choices).map(([choice, wording]) => (
                    <Choice
                      key={choice}
                      type="radio"
                      name={field}
                      label={wording[locale]}
                      aria-invalid={Boolean(error)}
                      checked={value === choice}
                      onChange={() => type(field, choice)}
                    />
                  ))}
                </ChoiceGroup>
              )
            }
            return (
              <Fragment key={field}>
                {/* Not a password field, which a browser would fill with the owner's own password. */}
                <TextField
                  label={label}
                  hint={hint}
                  error={error}
                  placeholder={isSaved && value !== null ? t('keys.placeholder') : undefined}
                  autoComplete="off"
                  autoCapitalize="none"
                  spellCheck={false}
                  value={value ?? ''}
                  onChange={(event) => type(field, event.target.value)}
                />
                {isSaved && declared.optional && (
                  <Choice
                    type="checkbox"
                    label={t('keys.clear', { label })}
                    checked={value === null}
                    onChange={(event) => type(field, event.target.checked ? null : '')}
                  />
                )}
              </Fragment>
            )
          })}
        </Card>
      </EditorForm>
      {prompt.sheet}
    </>
  )
}
