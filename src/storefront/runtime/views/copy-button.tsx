import type { ReactNode } from 'react'
import { Button } from '../../../ui/button.tsx'
import { COPY } from '../../../ui/glyphs.ts'
import { useShop, useTranslate } from '../context.ts'

interface CopyButtonProps {
  text: string
  /** Its name for a screen reader, such as "Copy address". */
  label: string
}

export function CopyButton({ text, label }: CopyButtonProps): ReactNode {
  const t = useTranslate()
  const { alerts } = useShop()
  function copy(): void {
    // A plain-http page has no clipboard.
    if (!navigator.clipboard) return alerts.error(t('copy.unable'))
    navigator.clipboard.writeText(text).then(
      () => alerts.success(t('copy.done')),
      () => alerts.error(t('copy.failed')),
    )
  }
  return (
    <Button variant="quiet" icon={COPY} aria-label={label} onClick={copy}>
      {t('copy.action')}
    </Button>
  )
}
