import { type MouseEvent, type ReactNode, useState } from 'react'
import { isFramed, leavePage } from '../../runtime/leave-page.ts'
import { useTranslate } from '../../runtime/context.ts'
import { CopyButton } from '../../runtime/views/copy-button.tsx'
import { buttonLook } from '../../../ui/button.tsx'
import { Notice } from '../../../ui/notice.tsx'

/** The same tab, because the browsers inside social apps do not reliably open another. */
export function PayLink({ url }: { url: string }): ReactNode {
  const t = useTranslate()
  const [isConfined, setIsConfined] = useState(false)

  // A frame that may not move the tab tries a new one, and nothing tells it whether that opened.
  function leave(event: MouseEvent): void {
    if (!isFramed()) return
    if (leavePage(url)) event.preventDefault()
    else setIsConfined(true)
  }

  return (
    <>
      <a
        {...buttonLook('primary')}
        href={url}
        target={isFramed() ? '_blank' : '_self'}
        rel="noreferrer"
        onClick={leave}
      >
        {t('pay.now')}
      </a>
      {isConfined && (
        <Notice tone="info" action={<CopyButton text={url} label={t('pay.copy_link')} />}>
          {t('pay.open_yourself', { url })}
        </Notice>
      )}
    </>
  )
}
