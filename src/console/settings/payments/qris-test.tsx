import type { ReactNode } from 'react'
import { getQrisTest } from '../../../contract/console/own-accounts.ts'
import { amountInText } from '../../../ui/amount-in-text.ts'
import { Button, buttonClass } from '../../../ui/button.tsx'
import { Muted } from '../../../ui/page.tsx'
import { Sheet } from '../../../ui/sheet.tsx'
import { useTools } from '../../context.ts'
import { Loaded } from '../../kit/loaded.tsx'
import { useRemote } from '../../use-remote.ts'
import styles from './own-accounts.module.css'

interface QrisTestProps {
  name: string
  outletId: number | null
  onClose: () => void
}

export function QrisTest({ name, outletId, onClose }: QrisTestProps): ReactNode {
  const { t, call } = useTools()
  const code = useRemote(
    async () => (await call(getQrisTest, { query: { outlet_id: outletId ?? undefined } })).data,
  )
  const actions = (
    <>
      {code.data && (
        <a className={buttonClass('secondary')} href={code.data.image} download="QRIS.png">
          {t('qris.test_save')}
        </a>
      )}
      <Button onClick={onClose}>{t('qris.test_done')}</Button>
    </>
  )
  return (
    <Sheet title={t('qris.test_title')} onClose={onClose} actions={actions}>
      <Loaded remote={code}>
        {({ amount, image }) => {
          const facts = { name, amount: amountInText(amount, 'IDR') }
          return (
            <>
              <p>{t('qris.test_body', facts)}</p>
              <img className={styles.code} src={image} alt={t('qris.test_alt', facts)} />
              <Muted small>{t('qris.test_refused')}</Muted>
            </>
          )
        }}
      </Loaded>
    </Sheet>
  )
}
