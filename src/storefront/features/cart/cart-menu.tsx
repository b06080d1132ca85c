import { type ReactNode, useState } from 'react'
import { useTranslate } from '../../runtime/context.ts'
import { IconButton } from '../../../ui/button.tsx'
import { MORE } from '../../../ui/glyphs.ts'
import { Icon } from '../../../ui/icon.tsx'
import { pressableRow, Row } from '../../../ui/row.tsx'
import { Sheet } from '../../../ui/sheet.tsx'
import { useRemoval } from './use-removal.ts'

export function CartMenu(): ReactNode {
  const t = useTranslate()
  const { removeChecked } = useRemoval()
  const [isOpen, setOpen] = useState(false)

  function remove(): void {
    setOpen(false)
    removeChecked()
  }

  return (
    <>
      <IconButton
        icon={MORE}
        label={t('cart.options')}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Sheet title={t('cart.options')} onClose={() => setOpen(false)}>
          <button type="button" className={pressableRow} onClick={remove}>
            <Row before={<Icon name="trash" />} title={t('cart.remove_checked')} />
          </button>
        </Sheet>
      )}
    </>
  )
}
