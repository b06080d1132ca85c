import type { ReactNode } from 'react'
import { getOutletForm, type OutletForm, updateOutlet } from '../../contract/console/outlets.ts'
import { TextField } from '../../ui/field.tsx'
import { Card } from '../../ui/page.tsx'
import { useShift, useTools } from '../context.ts'
import { EditorForm } from '../kit/editor-form.tsx'
import { Loaded } from '../kit/loaded.tsx'
import { PhotosField } from '../kit/photos-field.tsx'
import { SectionPage } from '../kit/section-page.tsx'
import { useEditor } from '../kit/use-editor.ts'
import { useRemote } from '../use-remote.ts'
import { HolidaysField } from './holidays-field.tsx'
import { HoursFields } from './hours-fields.tsx'
import { outletFaults } from './outlet-faults.ts'
import { PlaceFields } from './place-fields.tsx'
import { RetireCard } from './retire-card.tsx'
import { RichTextField } from './rich-text-field.tsx'
import { ChargesCard, DeliveryCard, OrdersCard } from './trading-cards.tsx'

export function EditOutlet({ id }: { id: number }): ReactNode {
  const { t, call } = useTools()
  const load = async (): Promise<OutletForm> => (await call(getOutletForm, { params: { id } })).data
  const remote = useRemote(load)
  return (
    <SectionPage title={remote.data?.name ?? t('nav.outlets')} up="/outlets">
      <Loaded remote={remote}>
        {(outlet) => <OutletEditor outlet={outlet} latest={load} onSaved={remote.set} />}
      </Loaded>
    </SectionPage>
  )
}

interface OutletEditorProps {
  outlet: OutletForm
  latest: () => Promise<OutletForm>
  onSaved: (saved: OutletForm) => void
}

function OutletEditor({ outlet, latest, onSaved }: OutletEditorProps): ReactNode {
  const { t, call } = useTools()
  const { reloadStaff } = useShift()
  const editor = useEditor({
    initial: outlet,
    latest,
    check: (draft) => outletFaults(draft, t),
    save: async (body) => (await call(updateOutlet, { params: { id: outlet.id }, body })).data,
    onSaved(saved) {
      onSaved(saved)
      reloadStaff()
    },
  })
  const { draft, change, faultOf } = editor
  return (
    <EditorForm editor={editor}>
      <Card title={t('outlets.place')}>
        <PlaceFields editor={editor} />
        <TextField
          label={t('outlets.phone')}
          hint={t('outlets.phone_hint')}
          error={faultOf('phone')}
          type="tel"
          maxLength={30}
          value={draft.phone}
          onChange={({ target }) => change({ phone: target.value })}
        />
        <TextField
          label={t('outlets.url_id')}
          hint={t('outlets.url_id_hint')}
          error={faultOf('url_id')}
          maxLength={64}
          autoCapitalize="none"
          spellCheck={false}
          value={draft.url_id}
          onChange={({ target }) => change({ url_id: target.value })}
        />
        <PhotosField
          label={t('outlets.logo')}
          hashes={draft.logo ? [draft.logo] : []}
          max={1}
          onChange={([logo = null]) => change({ logo })}
        />
      </Card>
      <Card title={t('outlets.hours')}>
        <HoursFields editor={editor} />
        <HolidaysField holidays={draft.holidays} onChange={(holidays) => change({ holidays })} />
      </Card>
      <OrdersCard editor={editor} />
      <DeliveryCard editor={editor} />
      <ChargesCard editor={editor} />
      <Card>
        <RichTextField
          label={t('outlets.terms')}
          html={draft.terms_html}
          onChange={(html) => change({ terms_html: html })}
        />
      </Card>
      <RetireCard outlet={outlet} onDeleted={editor.abandon} />
    </EditorForm>
  )
}
