import { type ReactNode, useEffect, useRef, useState } from 'react'
import { createPortal } from 'react-dom'
import type { Order } from '../../../entities/order/order.ts'
import { useTranslate, useView } from '../../../runtime/context.ts'
import { Button } from '../../../../ui/button.tsx'
import { PRINT } from '../../../../ui/glyphs.ts'
import { Sheet } from '../../../../ui/sheet.tsx'
import { openPaper } from './paper.ts'
import { Receipt } from './receipt.tsx'

export function ReceiptButton({ order }: { order: Order }): ReactNode {
  const t = useTranslate()
  const [isOpen, setIsOpen] = useState(false)
  return (
    <>
      <Button variant="secondary" icon="receipt" aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        {t('receipt.view')}
      </Button>
      {isOpen && <ReceiptSheet order={order} onClose={() => setIsOpen(false)} />}
    </>
  )
}

/** The printed copy lasts as long as the sheet, since a phone goes on reading it after `print` has returned. */
function ReceiptSheet({ order, onClose }: { order: Order; onClose: () => void }): ReactNode {
  const t = useTranslate()
  const { locale } = useView()
  const holder = useRef<HTMLDivElement>(null)
  const [paper, setPaper] = useState<Document>()
  const title = t('receipt.file_name', order)
  useEffect(
    () => (holder.current ? openPaper(holder.current, { title, lang: locale }, setPaper) : undefined),
    [title, locale],
  )
  const print = (
    <Button icon={PRINT} busy={!paper} onClick={() => paper?.defaultView?.print()}>
      {t('receipt.print')}
    </Button>
  )
  return (
    <Sheet title={t('receipt.title')} actions={print} onClose={onClose}>
      <div ref={holder}>
        <Receipt order={order} />
      </div>
      {paper && createPortal(<Receipt order={order} />, paper.body)}
    </Sheet>
  )
}
