import type { ReactNode } from 'react'
import { getSale, type Sale, updateSale } from '../../contract/console/promotions.ts'
import { Button } from '../../ui/button.tsx'
import { Muted } from '../../ui/page.tsx'
import { useShift, useTools } from '../context.ts'
import { EditorForm } from '../kit/editor-form.tsx'
import { FormOutlets } from '../kit/form-outlets.tsx'
import { Loaded } from '../kit/loaded.tsx'
import { NumberField } from '../kit/number-field.tsx'
import { OutletFirst } from '../kit/outlet-first.tsx'
import { FieldRow } from '../kit/section-page.tsx'
import { useEditor } from '../kit/use-editor.ts'
import { useRemote } from '../use-remote.ts'

/** Each outlet is a field of its own, so that a colleague's change to another can be brought in. */
interface Draft {
  version: string
  [outletId: number]: number
}

const toDraft = ({ version, outlets }: Sale): Draft => ({
  ...Object.fromEntries(outlets.map(({ id, discount }) => [id, discount])),
  version,
})

export function SaleForm(): ReactNode {
  const { call } = useTools()
  const remote = useRemote(async () => (await call(getSale, {})).data)
  return (
    <Loaded remote={remote}>
      {(sale) =>
        sale.outlets.length > 0 ? (
          <FormOutlets>
            <SaleEditor sale={sale} />
          </FormOutlets>
        ) : (
          <OutletFirst />
        )
      }
    </Loaded>
  )
}

function SaleEditor({ sale }: { sale: Sale }): ReactNode {
  const { t, call } = useTools()
  const { staff } = useShift()
  const editor = useEditor<Draft>({
    initial: toDraft(sale),
    latest: async () => toDraft((await call(getSale, {})).data),
    async save({ version, ...discounts }) {
      const outlets = Object.entries<number>(discounts).map(([id, discount]) => ({
        id: Number(id),
        discount,
      }))
      return toDraft((await call(updateSale, { body: { version, outlets } })).data)
    },
  })
  const { draft, change } = editor
  const outlets = staff.outlets.filter(({ id }) => id in draft)
  const [first, second] = outlets
  return (
    <EditorForm editor={editor}>
      <Muted>{t('promotions.sale_intro')}</Muted>
      <FieldRow>
        {outlets.map(({ id, name }) => (
          <NumberField
            key={id}
            label={name}
            max={100}
            decimals={2}
            suffix="%"
            value={draft[id] ?? 0}
            onChange={(value) => change({ [id]: value ?? 0 })}
          />
        ))}
      </FieldRow>
      {first && second && (
        <Button
          variant="quiet"
          onClick={() => change(Object.fromEntries(outlets.map(({ id }) => [id, draft[first.id]])))}
        >
          {t('promotions.sale_everywhere', first)}
        </Button>
      )}
    </EditorForm>
  )
}
