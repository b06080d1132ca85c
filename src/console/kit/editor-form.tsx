import { type ReactNode, useEffect, useRef } from 'react'
import { flushSync } from 'react-dom'
import { hasTag } from '../../contract/api-error.ts'
import { Button } from '../../ui/button.tsx'
import { Notice } from '../../ui/notice.tsx'
import { ActionBar, Form, Stack } from '../../ui/page.tsx'
import { useTools } from '../context.ts'
import { Failure } from './failure.tsx'
import type { Editor } from './use-editor.ts'

interface EditorFormProps<Value> {
  editor: Editor<Value>
  submitLabel?: string
  /** Beside Save, such as Delete. */
  otherAction?: ReactNode
  children: ReactNode
}

/** It saves only when no field is marked as faulty and no photo is on its way, and says why when the server refuses. */
export function EditorForm<Value>({
  editor,
  submitLabel,
  otherAction,
  children,
}: EditorFormProps<Value>): ReactNode {
  const { t, alerts } = useTools()
  const form = useRef<HTMLFormElement>(null)
  const refusal = useRef<HTMLDivElement>(null)
  const { saving, merging, wasMerged } = editor
  const error = merging.error ?? (wasMerged ? undefined : saving.error)
  useEffect(() => {
    if (error) refusal.current?.scrollIntoView({ block: 'center' })
  }, [error])

  function submit(): void {
    const hasFaults = flushSync(editor.reveal)
    const faulty = form.current?.querySelector<HTMLElement>('[aria-invalid=true]')
    faulty?.focus()
    if (hasFaults || faulty) return
    if (form.current?.querySelector('[data-uploading]')) alerts.error(t('photo.wait'))
    else saving.run()
  }

  const bringIn = hasTag(saving.error, 'EDIT_CONFLICT') && (
    <Button variant="secondary" busy={merging.busy} onClick={() => merging.run()}>
      {t('editor.bring_in')}
    </Button>
  )
  return (
    <Form ref={form} onSubmit={submit}>
      {children}
      {error ? (
        <div ref={refusal}>
          <Stack tight>
            <Failure error={error} />
            {bringIn}
          </Stack>
        </div>
      ) : null}
      {wasMerged && <Notice tone="warning">{t('editor.brought_in')}</Notice>}
      <ActionBar>
        {otherAction}
        <Button type="submit" busy={saving.busy}>
          {submitLabel ?? t('common.save')}
        </Button>
      </ActionBar>
    </Form>
  )
}
