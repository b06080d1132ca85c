import type { ReactNode } from 'react'
import { createOutlet, NEW_OUTLET } from '../../contract/console/outlets.ts'
import { lostReplyIn } from '../../contract/keyed-calls.ts'
import { SelectField } from '../../ui/field.tsx'
import { Card, Muted } from '../../ui/page.tsx'
import { useShift, useTools } from '../context.ts'
import { EditorForm } from '../kit/editor-form.tsx'
import { SectionPage } from '../kit/section-page.tsx'
import { useEditor } from '../kit/use-editor.ts'
import { useKeyedCall } from '../kit/use-keyed-call.ts'
import { go } from '../kit/address.ts'
import { HoursFields } from './hours-fields.tsx'
import { outletFaults } from './outlet-faults.ts'
import { PlaceFields } from './place-fields.tsx'
import { likelyZone } from './zone-field.tsx'

/** Asks only for what has no sensible default. */
export function NewOutlet(): ReactNode {
  const { t, alertFailure } = useTools()
  const call = useKeyedCall()
  const { staff, reloadStaff } = useShift()
  const editor = useEditor({
    initial: { ...NEW_OUTLET, time_zone: likelyZone(), copy_menu_from: staff.outlets[0]?.id ?? null },
    check: (draft) => outletFaults(draft, t),
    save: (body) => call(createOutlet, { body }).then(() => body),
    // Its menu has been copied by then, so it is shown as it was made.
    onAppliedEarlier(error) {
      alertFailure(error)
      reloadStaff()
      go(`/outlets/${lostReplyIn(error, createOutlet)?.data.id ?? ''}`)
    },
    onSaved() {
      reloadStaff()
      go('/outlets')
    },
  })
  return (
    <SectionPage title={t('outlets.new')} up="/outlets">
      <EditorForm editor={editor} submitLabel={t('outlets.create')}>
        <Card title={t('outlets.place')}>
          <PlaceFields editor={editor} />
        </Card>
        <Card title={t('outlets.hours')}>
          <HoursFields editor={editor} />
        </Card>
        {staff.outlets.length > 0 && (
          <Card title={t('outlets.menu')}>
            <SelectField
              label={t('outlets.copy_menu')}
              value={editor.draft.copy_menu_from ?? ''}
              onChange={({ target }) => editor.change({ copy_menu_from: Number(target.value) || null })}
            >
              {staff.outlets.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
              <option value="">{t('outlets.copy_none')}</option>
            </SelectField>
            <Muted small>{t('outlets.copy_hint')}</Muted>
          </Card>
        )}
        <Muted small>{t('outlets.more_later')}</Muted>
      </EditorForm>
    </SectionPage>
  )
}
