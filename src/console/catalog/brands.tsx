import { type ReactNode, useState } from 'react'
import {
  type BrandBody,
  browseBrands,
  createBrand,
  deleteBrand,
  updateBrand,
  type WireBrand,
} from '../../contract/console/brands.ts'
import { SHIELD } from '../../ui/glyphs.ts'
import { ButtonItem } from '../../ui/row-items.tsx'
import { RowList } from '../../ui/row.tsx'
import { Sheet } from '../../ui/sheet.tsx'
import { StateMessage } from '../../ui/state-message.tsx'
import { useTools } from '../context.ts'
import { DeleteButton } from '../kit/delete-button.tsx'
import { EditorForm } from '../kit/editor-form.tsx'
import { Loaded } from '../kit/loaded.tsx'
import { useEditor } from '../kit/use-editor.ts'
import { useSaveRecord } from '../kit/use-save-record.ts'
import { useRemote } from '../use-remote.ts'
import { CatalogPage } from './catalog-page.tsx'
import { nameFault, NameField } from './item-fields.tsx'

export function Brands(): ReactNode {
  const { t, call } = useTools()
  const list = useRemote(() => call(browseBrands, {}))
  const [open, setOpen] = useState<{ stored?: WireBrand }>()
  function close(): void {
    setOpen(undefined)
    list.reload()
  }
  return (
    <CatalogPage address="/products/brands" addLabel={t('catalog.new_brand')} onAdd={() => setOpen({})}>
      <Loaded remote={list}>
        {({ data }) =>
          data.length === 0 ? (
            <StateMessage
              icon={SHIELD}
              title={t('catalog.brands_empty')}
              body={t('catalog.brands_empty_body')}
            />
          ) : (
            <RowList>
              {data.map((brand) => (
                <ButtonItem key={brand.id} title={brand.name} onClick={() => setOpen({ stored: brand })}>
                  <span>{t('catalog.product_count', { count: brand.product_count })}</span>
                </ButtonItem>
              ))}
            </RowList>
          )
        }
      </Loaded>
      {open && <BrandSheet stored={open.stored} onClose={close} />}
    </CatalogPage>
  )
}

function BrandSheet({ stored, onClose }: { stored?: WireBrand; onClose: () => void }): ReactNode {
  const { t, call } = useTools()
  const saveRecord = useSaveRecord(createBrand, updateBrand, stored?.id)
  const editor = useEditor<BrandBody>({
    initial: stored ?? { name: '' },
    save: async (body) => (await saveRecord(body)).data,
    latest:
      stored &&
      (async () => (await call(browseBrands, {})).data.find(({ id }) => id === stored.id) ?? stored),
    check: (draft) => nameFault(draft, t),
    onSaved: onClose,
  })
  const remove = stored && (
    <DeleteButton
      name={stored.name}
      consequence={t('catalog.brand_deleted')}
      send={() => call(deleteBrand, { params: { id: stored.id } })}
      onDeleted={onClose}
    />
  )
  return (
    <Sheet title={t(stored ? 'catalog.edit_brand' : 'catalog.new_brand')} onClose={onClose}>
      <EditorForm editor={editor} otherAction={remove}>
        <NameField editor={editor} />
      </EditorForm>
    </Sheet>
  )
}
