import { type MouseEvent, type ReactNode, useEffect, useState } from 'react'
import { buttonLook } from '../../../ui/button.tsx'
import { DOWNLOAD } from '../../../ui/glyphs.ts'
import { Icon } from '../../../ui/icon.tsx'
import { useTranslate } from '../../runtime/context.ts'

const FILE_NAME = 'QRIS.png'

/** Only there is a download put in Files, where a bank's app does not look. Its share sheet has "Save Image". */
const isIos = (): boolean => CSS.supports('-webkit-touch-callout', 'none')

/** Puts a code in the phone's gallery. The server names the file, as a link cannot for another origin. */
export function SaveQr({ image }: { image: string }): ReactNode {
  const t = useTranslate()
  const [fetched, setFetched] = useState<{ image: string; file: File }>()

  // Ahead of the tap, since the share sheet opens only in direct answer to one.
  useEffect(() => {
    if (!isIos()) return undefined
    const wish = new AbortController()
    async function prepare(): Promise<void> {
      const reply = await fetch(image, { signal: wish.signal })
      const file = new File([await reply.blob()], FILE_NAME, { type: 'image/png' })
      if (reply.ok && navigator.canShare({ files: [file] })) setFetched({ image, file })
    }
    // Without it, the link downloads.
    prepare().catch(() => undefined)
    return () => wish.abort()
  }, [image])

  function share(event: MouseEvent<HTMLAnchorElement>): void {
    if (fetched?.image !== image) return
    event.preventDefault()
    const { href } = event.currentTarget
    navigator.share({ files: [fetched.file] }).catch((error: DOMException) => {
      if (error.name === 'NotAllowedError') location.assign(href)
    })
  }

  return (
    <a {...buttonLook('secondary')} href={`${image}?download=1`} download={FILE_NAME} onClick={share}>
      <Icon name={DOWNLOAD} />
      {t('qris.download')}
    </a>
  )
}
