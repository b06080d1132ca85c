import type { ReactNode } from 'react'
import { addPerson, editPerson, type TeamPost, type WirePerson } from '../../contract/console/team.ts'
import { normalizeEmail } from '../../domain/email.ts'
import { MAX_NAME_LENGTH } from '../../domain/limits.ts'
import { Choice, ChoiceGroup } from '../../ui/choice.tsx'
import { TextField } from '../../ui/field.tsx'
import { Notice } from '../../ui/notice.tsx'
import { Muted } from '../../ui/page.tsx'
import { useShift, useTools } from '../context.ts'
import { EditorForm } from '../kit/editor-form.tsx'
import { useEditor } from '../kit/use-editor.ts'
import { useSaveRecord } from '../kit/use-save-record.ts'
import { useOutlets } from '../kit/use-outlets.ts'
import { go } from '../kit/address.ts'
import type { IssuedLink } from './link-sheet.tsx'
import { PersonAccess } from './person-access.tsx'

interface PersonFormProps {
  /** Null for somebody new. */
  person: WirePerson | null
  latest: () => Promise<WirePerson | null>
  onLink: (link: IssuedLink) => void
}

export function PersonForm({ person, latest, onLink }: PersonFormProps): ReactNode {
  const { t } = useTools()
  const { staff, reloadStaff } = useShift()
  const outlets = useOutlets()
  const isMe = person?.id === staff.id
  const soleOutlet = outlets.length === 1 ? outlets.map(({ id }) => id) : []
  const initial = person ?? {
    name: '',
    email: '',
    role: 'staff' as const,
    outlet_ids: soleOutlet,
    version: '',
  }
  const saveRecord = useSaveRecord(addPerson, editPerson, person?.id)
  const editor = useEditor<TeamPost & { version: string }>({
    initial,
    latest: async () => (await latest()) ?? initial,
    check: ({ name, email, role, outlet_ids: ids }) => ({
      name: !name.trim() && t('field.required'),
      email: !normalizeEmail(email) && t('sign_in.email_invalid'),
      outlets: role === 'staff' && ids.length === 0 && t('team.outlets_required'),
    }),
    async save(body) {
      const saved = await saveRecord(body)
      if (!person) onLink(saved)
      return saved.data
    },
    onSaved() {
      if (isMe) reloadStaff()
      go('/team')
    },
  })
  const { draft, change, faultOf } = editor
  const toggle = (id: number, isOn: boolean): void =>
    change(({ outlet_ids: ids }) => ({
      outlet_ids: (isOn ? [...ids, id] : ids.filter((other) => other !== id)).toSorted((a, b) => a - b),
    }))

  return (
    <EditorForm editor={editor} submitLabel={person ? undefined : t('team.add_submit')}>
      <TextField
        label={t('team.name')}
        autoComplete="off"
        required
        maxLength={MAX_NAME_LENGTH}
        value={draft.name}
        error={faultOf('name')}
        onChange={({ target }) => change({ name: target.value })}
      />
      <TextField
        label={t('sign_in.email')}
        hint={t('team.email_hint')}
        inputMode="email"
        autoComplete="off"
        autoCapitalize="none"
        required
        value={draft.email}
        error={faultOf('email')}
        onChange={({ target }) => change({ email: target.value })}
      />
      {isMe ? (
        <Notice>{t('team.own_role')}</Notice>
      ) : (
        <ChoiceGroup legend={t('team.role')}>
          {(['staff', 'owner'] as const).map((role) => (
            <Choice
              key={role}
              type="radio"
              name="role"
              label={t(`team.${role}`)}
              detail={t(`team.${role}_detail`)}
              checked={draft.role === role}
              onChange={() => change({ role })}
            />
          ))}
        </ChoiceGroup>
      )}
      {draft.role === 'staff' && (
        <ChoiceGroup legend={t('team.outlets')} error={faultOf('outlets')}>
          {outlets.length === 0 && <Muted>{t('team.outlets_none')}</Muted>}
          {outlets.map(({ id, name }) => (
            <Choice
              key={id}
              type="checkbox"
              label={name}
              aria-invalid={faultOf('outlets') ? true : undefined}
              checked={draft.outlet_ids.includes(id)}
              onChange={({ target }) => toggle(id, target.checked)}
            />
          ))}
        </ChoiceGroup>
      )}
      {person && !isMe && <PersonAccess person={person} onLink={onLink} onRemoved={editor.abandon} />}
    </EditorForm>
  )
}
