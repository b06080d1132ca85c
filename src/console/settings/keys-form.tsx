import { Fragment, type ReactNode, useState } from 'react'
import { is } from 'superstruct'
import { ApiError } from '../../contract/api-error.ts'
import { KeyFaults, type Provider, saveKeys, type WireProvider } from '../../contract/console/providers.ts'
import { Choice } from '../../ui/choice.tsx'
import { TextField } from '../../ui/field.tsx'
import { Card, Muted } from '../../ui/page.tsx'
import { useTools } from '../context.ts'
import { EditorForm } from '../kit/editor-form.tsx'
import { useEditor } from '../kit/use-editor.ts'

const FIELDS = {
  xendit: ['secret_key', 'callback_token'],
  biteship: ['api_key', 'webhook_secret', 'couriers'],
  whatsapp: ['phone_number_id', 'access_token', 'template', 'language', 'tracking_template', 'daily_limit'],
  twilio: ['account_sid', 'auth_token', 'from'],
  citcall: ['api_key'],
  google_maps: ['server_key', 'browser_key', 'map_id'],
  pusher: ['app_id', 'key', 'secret', 'cluster'],
} as const satisfies Record<Provider, string[]>

const OPTIONAL = ['couriers', 'tracking_template', 'daily_limit', 'server_key', 'browser_key', 'map_id']

interface KeysFormProps {
  saved: WireProvider
  latest: () => Promise<WireProvider>
  onChange: (saved: WireProvider) => void
}

export function KeysForm({ saved, latest, onChange }: KeysFormProps): ReactNode {
  const { t, call } = useTools()
  const { provider, saved_fields: savedFields } = saved
  const fields = FIELDS[provider]
  const [refused, setRefused] = useState<string[]>([])
  // Blank keeps what is saved, and null removes it.
  const blank: Record<string, string | null> = Object.fromEntries(fields.map((field) => [field, '']))

  const editor = useEditor({
    initial: blank,
    async save(draft) {
      const typed = Object.entries(draft).filter(([, value]) => value?.trim() !== '')
      const keys = Object.fromEntries(typed.map(([field, value]) => [field, value ?? '']))
      const request = { params: { provider }, body: { keys, version: saved.version } }
      onChange((await call(saveKeys, request).catch(markFaults)).data)
      return blank
    },
    async latest() {
      onChange(await latest())
      return blank
    },
    check(draft) {
      const isEmpty = (field: string): boolean =>
        draft[field] === null || (!draft[field]?.trim() && !savedFields.includes(field))
      const missing = fields.filter((field) => isEmpty(field) && !OPTIONAL.includes(field))
      const hasNoMapKey = provider === 'google_maps' && isEmpty('server_key') && isEmpty('browser_key')
      return Object.fromEntries(
        (hasNoMapKey ? ['server_key'] : missing).map((field) => [field, t('field.required')]),
      )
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
    <EditorForm editor={editor} submitLabel={t('keys.save')}>
      <Card title={t(savedFields.length > 0 ? 'keys.replace_title' : 'keys.enter_title')}>
        <Muted small>{t(savedFields.length > 0 ? 'keys.replace_hint' : 'keys.enter_hint')}</Muted>
        {fields.map((field) => {
          const label = t(`keys.field.${field}`)
          const isSaved = savedFields.includes(field)
          const value = editor.draft[field]
          return (
            <Fragment key={field}>
              {/* Not a password field, which a browser would fill with the owner's own password. */}
              <TextField
                label={label}
                hint={t(`keys.hint.${field}`)}
                error={
                  refused.includes(field)
                    ? t('keys.malformed', { hint: t(`keys.hint.${field}`) })
                    : editor.faultOf(field)
                }
                placeholder={isSaved && value !== null ? t('keys.placeholder') : undefined}
                autoComplete="off"
                autoCapitalize="none"
                spellCheck={false}
                value={value ?? ''}
                onChange={(event) => type(field, event.target.value)}
              />
              {isSaved && OPTIONAL.includes(field) && (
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
  )
}
