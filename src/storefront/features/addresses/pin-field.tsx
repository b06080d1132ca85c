import { type ReactNode, useId } from 'react'
import type { Point } from '../../../domain/places/distance.ts'
import { useTranslate } from '../../runtime/context.ts'
import { Button } from '../../../ui/button.tsx'
import styles from './address-form.module.css'
import { MapView } from './map/map-view.tsx'

interface PinFieldProps {
  point: Point | null
  error?: string
  onOpen: () => void
}

export function PinField({ point, error, onOpen }: PinFieldProps): ReactNode {
  const t = useTranslate()
  const errorId = useId()
  return (
    <div className={styles.pin} data-invalid={error ? '' : undefined}>
      <p className={styles.label}>{t('map.location')}</p>
      {point && (
        <div className={styles.preview}>
          <MapView point={point} />
        </div>
      )}
      <Button
        variant="secondary"
        icon="pin"
        aria-haspopup="dialog"
        aria-describedby={error && errorId}
        onClick={onOpen}
      >
        {t(point ? 'map.change' : 'map.open')}
      </Button>
      {error && (
        <p id={errorId} className={styles.error} role="alert">
          {error}
        </p>
      )}
    </div>
  )
}
