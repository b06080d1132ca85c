import type { ReactNode } from 'react'
import { useStoreInfo, useTranslate } from '../runtime/context.ts'
import styles from './test-mode-strip.module.css'

/** Drawn with the screen below it, by the server too, so it never pushes anything down. */
export function TestModeStrip(): ReactNode {
  const t = useTranslate()
  return useStoreInfo().testMode && <p className={styles.strip}>{t('common.test_store')}</p>
}
