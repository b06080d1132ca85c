import type { ReactNode } from 'react'
import {
  createVoucher,
  deleteVoucher,
  endVoucher,
  getVoucherForm,
  NEW_VOUCHER,
  updateVoucher,
  type VoucherForm,
} from '../../contract/console/promotions.ts'
import { normalizeCode } from '../../domain/pricing/voucher.ts'
import { Button } from '../../ui/button.tsx'
import { useAction } from '../../ui/use-action.ts'
import { useTools } from '../context.ts'
import { ActionNotice } from '../kit/action-notice.tsx'
import { go } from '../kit/address.ts'
import { DeleteButton } from '../kit/delete-button.tsx'
import { EditorForm } from '../kit/editor-form.tsx'
import { Loaded } from '../kit/loaded.tsx'
import { SectionPage } from '../kit/section-page.tsx'
import { useEditor } from '../kit/use-editor.ts'
import { useSaveRecord } from '../kit/use-save-record.ts'
import { useRemote } from '../use-remote.ts'
import { OldCodes, voucherFaults, VoucherReach, VoucherTerms } from './voucher-fields.tsx'
import { VoucherLink } from './voucher-link.tsx'

const LIST = '/promotions'

export function NewVoucher(): ReactNode {
  const { t } = useTools()
  const saveRecord = useSaveRecord(createVoucher, updateVoucher, undefined)
  const editor = useEditor({
    initial: NEW_VOUCHER,
    check: (draft) => voucherFaults(draft, t),
    save: async (body) => (await saveRecord(body)).data,
    onSaved: () => go(LIST),
  })
  return (
    <SectionPage title={t('promotions.new')} up={LIST}>
      <EditorForm editor={editor}>
        <VoucherTerms editor={editor} />
        <VoucherReach editor={editor} />
      </EditorForm>
    </SectionPage>
  )
}

export function EditVoucher({ id }: { id: number }): ReactNode {
  const { t, call } = useTools()
  const load = async (): Promise<VoucherForm> => (await call(getVoucherForm, { params: { id } })).data
  const remote = useRemote(load)
  return (
    <SectionPage title={remote.data?.title ?? t('promotions.vouchers')} up={LIST}>
      <Loaded remote={remote}>
        {(voucher) => <VoucherEditor voucher={voucher} latest={load} onChanged={remote.set} />}
      </Loaded>
    </SectionPage>
  )
}

interface VoucherEditorProps {
  voucher: VoucherForm
  latest: () => Promise<VoucherForm>
  onChanged: (voucher: VoucherForm) => void
}

function VoucherEditor({ voucher, latest, onChanged }: VoucherEditorProps): ReactNode {
  const { t, call, alertFailure } = useTools()
  const params = { id: voucher.id }
  const isEnded = voucher.status === 'ended'
  const saveRecord = useSaveRecord(createVoucher, updateVoucher, voucher.id)
  const editor = useEditor<VoucherForm & { stop_codes?: string[] }>({
    initial: voucher,
    latest,
    check: (draft) => voucherFaults(draft, t),
    save: async (body) => (await saveRecord(body)).data,
    onSaved: () => go(LIST),
  })
  const ending = useAction(() =>
    call(endVoucher, { params, body: { ended: !isEnded } }).then(({ data }) => onChanged(data), alertFailure),
  )

  const remove = voucher.uses === 0 && (
    <DeleteButton
      name={voucher.code}
      consequence={t('promotions.delete_body')}
      send={() => call(deleteVoucher, { params })}
      onDeleted={() => editor.leaveFor(LIST)}
    />
  )
  const end = (
    <Button variant="quiet" busy={ending.busy} onClick={() => ending.run()}>
      {t(isEnded ? 'promotions.restart' : 'promotions.end')}
    </Button>
  )
  const oldCodes = (
    <OldCodes
      codes={[...voucher.old_codes, voucher.code].filter((code) => code !== normalizeCode(editor.draft.code))}
      stopped={editor.draft.stop_codes ?? []}
      onChange={(stopped) => editor.change({ stop_codes: stopped })}
    />
  )
  return (
    <EditorForm editor={editor} otherAction={remove}>
      <ActionNotice tone={isEnded ? 'warning' : 'neutral'} action={end}>
        <output>
          {t(`promotions.status_${voucher.status}`)} · {t('promotions.uses', { count: voucher.uses })}
        </output>
      </ActionNotice>
      {['active', 'scheduled'].includes(voucher.status) && <VoucherLink voucher={voucher} />}
      <VoucherTerms editor={editor} underCode={oldCodes} />
      <VoucherReach editor={editor} />
    </EditorForm>
  )
}
