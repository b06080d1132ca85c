import { type ReactNode, useState } from 'react'
import {
  adjustStock,
  countStock,
  readStock,
  untrackStock,
  type WireShelfEntry,
  type WireStock,
} from '../../contract/console/stock.ts'
import { MAX_STOCK } from '../../domain/catalog/catalog-limits.ts'
import { Button } from '../../ui/button.tsx'
import { Notice } from '../../ui/notice.tsx'
import { Muted } from '../../ui/page.tsx'
import { Sheet } from '../../ui/sheet.tsx'
import { useAction } from '../../ui/use-action.ts'
import { useTools } from '../context.ts'
import { Chips, ToggleChip } from '../kit/chips.tsx'
import { EditorForm } from '../kit/editor-form.tsx'
import { Loaded } from '../kit/loaded.tsx'
import { NumberField } from '../kit/number-field.tsx'
import { useEditor } from '../kit/use-editor.ts'
import { useKeyedCall } from '../kit/use-keyed-call.ts'
import { useRemote } from '../use-remote.ts'

const ACTIONS = ['count', 'add', 'remove'] as const

interface StockSheetProps {
  entry: WireShelfEntry
  name: string
  outlet: string
  onClose: () => void
}

interface Bin {
  params: { id: number }
  query: { url_id: string }
}

export function StockSheet({ entry, name, outlet, onClose }: StockSheetProps): ReactNode {
  const { t, call } = useTools()
  const bin = { params: { id: entry.id }, query: { url_id: outlet } }
  // Afresh, since a count is taken to be of this moment.
  const stock = useRemote(() => call(readStock, bin))
  return (
    <Sheet title={name} onClose={onClose}>
      {entry.sold_out && <Notice tone="warning">{t('stock.still_sold_out')}</Notice>}
      <Loaded remote={stock}>{({ data }) => <StockForm bin={bin} stock={data} onClose={onClose} />}</Loaded>
    </Sheet>
  )
}

function StockForm({ bin, stock, onClose }: { bin: Bin; stock: WireStock; onClose: () => void }): ReactNode {
  const { t, askFirst, alertFailure } = useTools()
  const call = useKeyedCall()
  const [chosen, setChosen] = useState<(typeof ACTIONS)[number]>('count')
  const editor = useEditor<WireStock & { units: number | null }>({
    initial: { ...stock, units: null },
    async save({ units, as_of: asOf, level }) {
      const count = units ?? 0
      const { data } = await (chosen === 'count' || !level
        ? call(countStock, { ...bin, body: { count, as_of: asOf } })
        : call(adjustStock, { ...bin, body: { change: chosen === 'add' ? count : -count } }))
      return { ...data, units }
    },
    latest: async () => ({ ...(await call(readStock, bin)).data, units: null }),
    check: ({ units }) => ({ units: units === null && t('field.required') }),
    onSaved: onClose,
  })
  const untracking = useAction(async () => {
    const question = { title: t('stock.untrack'), body: t('stock.untrack_body'), yes: t('stock.untrack') }
    if (await askFirst(question)) await call(untrackStock, bin).then(onClose, alertFailure)
  })
  const { level, ordered, units } = editor.draft
  const action = level ? chosen : 'count'
  const untrack = level && (
    <Button variant="secondary" busy={untracking.busy} onClick={() => untracking.run()}>
      {t('stock.untrack')}
    </Button>
  )
  return (
    <EditorForm editor={editor} otherAction={untrack}>
      <Muted>{level ? t('stock.figures', level) : t('stock.untracked_body')}</Muted>
      {level && (
        <fieldset aria-label={t('stock.action')}>
          <Chips>
            {ACTIONS.map((each) => (
              <ToggleChip key={each} active={each === action} onClick={() => setChosen(each)}>
                {t(`stock.${each}`)}
              </ToggleChip>
            ))}
          </Chips>
        </fieldset>
      )}
      <NumberField
        label={t(`stock.${action}_field`)}
        hint={action === 'count' && ordered > 0 ? t('stock.count_hint', { ordered }) : undefined}
        max={MAX_STOCK}
        value={units}
        error={editor.faultOf('units')}
        onChange={(typed) => editor.change({ units: typed })}
      />
    </EditorForm>
  )
}
