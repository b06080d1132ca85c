import { type ReactNode, useState } from 'react'
import {
  createCustomerType,
  type CustomerType,
  deleteCustomerType,
  listCustomerTypes,
  renameCustomerType,
} from '../../contract/console/customers.ts'
import { MAX_NAME_LENGTH } from '../../domain/limits.ts'
import { Button, IconButton } from '../../ui/button.tsx'
import { TextField } from '../../ui/field.tsx'
import { EDIT } from '../../ui/glyphs.ts'
import { Muted } from '../../ui/page.tsx'
import { Row, RowList } from '../../ui/row.tsx'
import { Sheet } from '../../ui/sheet.tsx'
import { useAction } from '../../ui/use-action.ts'
import { useTools } from '../context.ts'
import { unlessGone } from '../kit/delete-button.tsx'
import { EditorForm } from '../kit/editor-form.tsx'
import { Failure } from '../kit/failure.tsx'
import { Loaded } from '../kit/loaded.tsx'
import { useEditor } from '../kit/use-editor.ts'
import { useSaveRecord } from '../kit/use-save-record.ts'
import { useRemote } from '../use-remote.ts'

const NEW_TYPE: CustomerType = { id: 0, name: '', version: '', members: 0 }

export function CustomerTypes(): ReactNode {
  const { t, call, askFirst } = useTools()
  const remote = useRemote(async () => (await call(listCustomerTypes, {})).data)
  const [edited, setEdited] = useState<CustomerType | null>(null)
  const deleting = useAction(async (type: CustomerType) => {
    const question = { title: t('common.delete_title', type), body: t('customers.delete_type_body') }
    if (!(await askFirst({ ...question, yes: t('common.delete') }))) return
    await call(deleteCustomerType, { params: { id: type.id } })
      .catch(unlessGone)
      .finally(remote.reload)
  })

  function close(): void {
    setEdited(null)
    remote.reload()
  }

  return (
    <>
      <Muted>{t('customers.types_intro')}</Muted>
      <Failure error={deleting.error} />
      <Loaded remote={remote}>
        {(types) => (
          <RowList>
            {types.map((type) => (
              <li key={type.id}>
                <Row
                  title={type.name}
                  after={
                    <>
                      <IconButton
                        icon={EDIT}
                        label={t('customers.rename_type', type)}
                        onClick={() => setEdited(type)}
                      />
                      <IconButton
                        icon="trash"
                        label={t('customers.delete_type', type)}
                        onClick={() => deleting.run(type)}
                      />
                    </>
                  }
                >
                  <span>{t('customers.member_count', { count: type.members })}</span>
                </Row>
              </li>
            ))}
          </RowList>
        )}
      </Loaded>
      <Button variant="secondary" icon="plus" aria-haspopup="dialog" onClick={() => setEdited(NEW_TYPE)}>
        {t('customers.add_type')}
      </Button>
      {edited && <TypeSheet type={edited} onClose={close} />}
    </>
  )
}

function TypeSheet({ type, onClose }: { type: CustomerType; onClose: () => void }): ReactNode {
  const { t, call } = useTools()
  const isNew = type === NEW_TYPE
  const saveRecord = useSaveRecord(createCustomerType, renameCustomerType, isNew ? undefined : type.id)
  const editor = useEditor({
    initial: type,
    check: ({ name }) => ({ name: name.trim() === '' && t('field.required') }),
    save: async (body) => (await saveRecord(body)).data,
    latest: async () => (await call(listCustomerTypes, {})).data.find(({ id }) => id === type.id) ?? type,
    onSaved: onClose,
  })
  return (
    <Sheet title={isNew ? t('customers.add_type') : t('customers.rename_type', type)} onClose={onClose}>
      <EditorForm editor={editor}>
        <TextField
          label={t('customers.type_name')}
          maxLength={MAX_NAME_LENGTH}
          data-first-focus
          {...editor.text('name')}
        />
      </EditorForm>
    </Sheet>
  )
}
