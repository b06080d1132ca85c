import { type ReactNode, useRef } from 'react'
import { IconButton } from '../../ui/button.tsx'
import { TextField } from '../../ui/field.tsx'
import { COPY } from '../../ui/glyphs.ts'
import { useTools } from '../context.ts'

/** Copies the text. Where the browser will not, as on plain http, it selects `field` for the reader to copy. */
export function useCopy(): (
  text: string,
  field: HTMLInputElement | HTMLTextAreaElement | null,
) => Promise<void> {
  const { t, alerts } = useTools()
  return async (text, field) => {
    try {
      await navigator.clipboard.writeText(text)
      alerts.success(t('common.copied'))
    } catch {
      field?.select()
      alerts.error(t('common.copy_failed'))
    }
  }
}

export function CopyField({ label, hint, text }: { label: string; hint?: string; text: string }): ReactNode {
  const { t } = useTools()
  const copy = useCopy()
  const input = useRef<HTMLInputElement>(null)
  return (
    <TextField
      ref={input}
      label={label}
      hint={hint}
      value={text}
      readOnly
      after={
        <IconButton icon={COPY} label={t('common.copy')} onClick={() => void copy(text, input.current)} />
      }
    />
  )
}
