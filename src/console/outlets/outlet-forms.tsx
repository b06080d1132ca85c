import { type ReactNode, useRef, useState } from 'react'
import { is } from 'superstruct'
import { hasTag } from '../../contract/api-error.ts'
import {
  BookedOrders,
  createOutlet,
  deleteOutlet,
  getOutletForm,
  NEW_OUTLET,
  type OutletForm,
  retireOutlet,
  updateOutlet,
} from '../../contract/console/outlets.ts'
import { lostReplyIn } from '../../contract/keyed-calls.ts'
import { Button } from '../../ui/button.tsx'
import { SelectField, TextField } from '../../ui/field.tsx'
import { ButtonRow, Card, Muted } from '../../ui/page.tsx'
import { useAction } from '../../ui/use-action.ts'
import { useShift, useTools } from '../context.ts'
import { go } from '../kit/address.ts'
import { EditorForm } from '../kit/editor-form.tsx'
import { Failure } from '../kit/failure.tsx'
import { Loaded } from '../kit/loaded.tsx'
import { PhoneField } from '../kit/phone-field.tsx'
import { PhotosField } from '../kit/photos-field.tsx'
import { SectionPage } from '../kit/section-page.tsx'
import { useEditor } from '../kit/use-editor.ts'
import { useKeyedCall } from '../kit/use-keyed-call.ts'
import { likelyZone } from '../kit/zones.ts'
import { useRemote } from '../use-remote.ts'
import { BookedOrdersSheet } from './booked-orders-sheet.tsx'
import { EatInCard } from './eat-in-card.tsx'
import { HolidaysField } from './holidays-field.tsx'
import { HoursFields } from './hours-fields.tsx'
import { outletFaults } from './outlet-faults.ts'
import { PlaceFields } from './place-fields.tsx'
import { RichTextField } from './rich-text-field.tsx'
import { ChargesCard, DeliveryCard, OrdersCard } from './trading-cards.tsx'

/** Asks only for what has no sensible default. */
export function NewOutlet(): ReactNode {
  const { t, alertFailure } = useTools()
  const call = useKeyedCall()
  const { staff, reloadStaff } = useShift()
  const editor = useEditor({
    initial: { ...NEW_OUTLET, time_zone: likelyZone(), copy_menu_from: staff.outlets[0]?.id ?? null },
    check: (draft) => outletFaults(draft, t),
    // It takes cash as the store's other outlets do.
    save: (draft) =>
      call(createOutlet, { body: { ...draft, cash_on_delivery: undefined } }).then(() => draft),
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
  const { staff, reloadStaff } = useShift()
  const [booked, setBooked] = useState<BookedOrders['orders']>()
  // It holds for one save, as other hours would leave out other orders.
  const seenThrough = useRef<number>(undefined)
  const editor = useEditor({
    initial: outlet,
    latest,
    check: (draft) => outletFaults(draft, t),
    async save(form) {
      const body = { ...form, orders_seen_through: seenThrough.current }
      try {
        return (await call(updateOutlet, { params: { id: outlet.id }, body })).data
      } catch (error) {
        seenThrough.current = undefined
        if (hasTag(error, 'ORDERS_BOOKED') && is(error.data, BookedOrders)) setBooked(error.data.orders)
        throw error
      }
    },
    onSaved(saved) {
      onSaved(saved)
      reloadStaff()
      if (seenThrough.current) go('/orders/upcoming')
    },
  })
  const { draft, change } = editor
  return (
    <EditorForm editor={editor}>
      <Card title={t('outlets.place')}>
        <PlaceFields editor={editor} />
        <PhoneField
          label={t('outlets.phone')}
          hint={t('outlets.phone_hint')}
          maxLength={30}
          {...editor.text('phone')}
        />
        <TextField
          label={t('outlets.url_id')}
          hint={t('outlets.url_id_hint')}
          maxLength={64}
          autoCapitalize="none"
          spellCheck={false}
          {...editor.text('url_id')}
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
      <EatInCard editor={editor} />
      <Card>
        <RichTextField
          label={t('outlets.terms')}
          html={draft.terms_html}
          onChange={(html) => change({ terms_html: html })}
        />
      </Card>
      {staff.role === 'owner' && <RetireCard outlet={outlet} onDeleted={editor.abandon} />}
      {booked && (
        <BookedOrdersSheet
          orders={booked}
          onClose={() => setBooked(undefined)}
          onSave={() => {
            seenThrough.current = Math.max(...booked.map(({ id }) => id))
            setBooked(undefined)
            editor.saving.run()
          }}
        />
      )}
    </EditorForm>
  )
}

function RetireCard({ outlet, onDeleted }: { outlet: OutletForm; onDeleted: () => void }): ReactNode {
  const { t, call, askFirst } = useTools()
  const { reloadStaff } = useShift()
  const params = { id: outlet.id }
  const isRetired = outlet.retired

  const agrees = (action: 'retire' | 'delete'): Promise<boolean> =>
    askFirst({
      title: t(`outlets.${action}_title`, outlet),
      body: t(`outlets.${action}_body`),
      yes: t(`outlets.${action}`),
    })
  const change = useAction(async (action: 'retire' | 'restore' | 'delete') => {
    if (action !== 'restore' && !(await agrees(action))) return
    if (action === 'delete') {
      await call(deleteOutlet, { params })
      onDeleted()
    } else await call(retireOutlet, { params, body: { retired: action === 'retire' } })
    reloadStaff()
    go('/outlets')
  })

  return (
    <Card title={t('outlets.closing')}>
      <Muted>{t(isRetired ? 'outlets.retired_hint' : 'outlets.closing_hint')}</Muted>
      <Failure error={change.error} />
      <ButtonRow>
        <Button variant="secondary" onClick={() => change.run(isRetired ? 'restore' : 'retire')}>
          {t(isRetired ? 'outlets.restore' : 'outlets.retire')}
        </Button>
        <Button variant="secondary" icon="trash" onClick={() => change.run('delete')}>
          {t('outlets.delete')}
        </Button>
      </ButtonRow>
    </Card>
  )
}
