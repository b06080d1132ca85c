import { type ReactNode, useState } from 'react'
import { enterWaybill, MAX_WAYBILL_LENGTH } from '../../contract/console/orders.ts'
import type { WireOrder } from '../../contract/shop/orders.ts'
import { MAX_NAME_LENGTH } from '../../domain/limits.ts'
import { Button } from '../../ui/button.tsx'
import { TextField } from '../../ui/field.tsx'
import { ActionBar, Form, Muted } from '../../ui/page.tsx'
import { Sheet } from '../../ui/sheet.tsx'
import { useTools } from '../context.ts'
import type { OrderSheetProps } from './order-sheets.tsx'
import { useOrderAction } from './use-order-action.ts'

export function hasOwnWaybill(order: WireOrder): boolean {
  return order.translogs.some((log) => log.event === 'waybill')
}

export function WaybillSheet({ order, onClose }: OrderSheetProps): ReactNode {
  const { t, call } = useTools()
  const [replaces, setReplaces] = useState(hasOwnWaybill(order) ? order.shipping_track_no : null)
  const [courier, setCourier] = useState(order.shipping_courier_name ?? '')
  const [waybill, setWaybill] = useState(replaces ?? '')
  const [hasTried, setTried] = useState(false)
  const save = useOrderAction(() => {
    // If a colleague's waybill stands in the way they are told of it, and saving again replaces it.
    setReplaces(order.shipping_track_no)
    return call(enterWaybill, {
      params: { id: order.id },
      body: { courier_name: courier, waybill, replaces },
    })
  }, onClose)
  const lacking = (value: string): string | undefined =>
    hasTried && !value.trim() ? t('field.required') : undefined

  function submit(): void {
    setTried(true)
    if (courier.trim() && waybill.trim()) save.run()
  }

  return (
    <Sheet title={t('waybill.title', order)} onClose={onClose}>
      <Form onSubmit={submit}>
        <Muted>{t('waybill.intro')}</Muted>
        <TextField
          label={t('waybill.courier')}
          value={courier}
          maxLength={MAX_NAME_LENGTH}
          error={lacking(courier)}
          data-first-focus
          onChange={(event) => setCourier(event.target.value)}
        />
        <TextField
          label={t('waybill.number')}
          value={waybill}
          maxLength={MAX_WAYBILL_LENGTH}
          autoCapitalize="characters"
          autoComplete="off"
          error={lacking(waybill)}
          onChange={(event) => setWaybill(event.target.value)}
        />
        <ActionBar>
          <Button type="submit" busy={save.busy}>
            {t('common.save')}
          </Button>
        </ActionBar>
      </Form>
    </Sheet>
  )
}
