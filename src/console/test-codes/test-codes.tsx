import type { ReactNode } from 'react'
import { listTestCodes } from '../../contract/console/test-codes.ts'
import { formatPhone } from '../../domain/phone-format.ts'
import { Muted } from '../../ui/page.tsx'
import { Row, RowList } from '../../ui/row.tsx'
import { StateMessage } from '../../ui/state-message.tsx'
import { usePolling } from '../../ui/use-polling.ts'
import { useTools } from '../context.ts'
import { Loaded } from '../kit/loaded.tsx'
import { SectionPage } from '../kit/section-page.tsx'
import { useRemote } from '../use-remote.ts'
import styles from './test-codes.module.css'

const REFRESH_MS = 3000

/** Where the one-time codes of a store in test mode arrive, in place of a phone. */
export function TestCodes(): ReactNode {
  const { t, call } = useTools()
  const codes = useRemote(async () => (await call(listTestCodes, {})).data)
  usePolling(codes.reload, REFRESH_MS)

  return (
    <SectionPage title={t('nav.codes')}>
      <Muted>{t('codes.intro')}</Muted>
      <Loaded remote={codes}>
        {(list) => (
          <div aria-live="polite">
            {list.length === 0 ? (
              <StateMessage icon="clock" title={t('codes.empty')} body={t('codes.empty_body')} />
            ) : (
              <RowList>
                {list.map(({ phone, purpose, code }) => (
                  <li key={purpose + phone + code}>
                    <Row title={formatPhone(phone)} after={<strong className={styles.code}>{code}</strong>}>
                      <span>{t(`codes.for_${purpose}`)}</span>
                    </Row>
                  </li>
                ))}
              </RowList>
            )}
          </div>
        )}
      </Loaded>
    </SectionPage>
  )
}
