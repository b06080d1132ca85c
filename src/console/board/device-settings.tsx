import type { ReactNode } from 'react'
import { Button } from '../../ui/button.tsx'
import { Choice, ChoiceGroup } from '../../ui/choice.tsx'
import { Notice } from '../../ui/notice.tsx'
import { Card, Muted } from '../../ui/page.tsx'
import { useTools } from '../context.ts'
import { Switch } from '../kit/switch.tsx'
import styles from './cards.module.css'
import { useWatch } from './order-watch.tsx'
import { PAPERS, type Paper } from './printed-ticket.tsx'

interface DeviceSettingsProps {
  paper: Paper
  onPaper: (paper: string) => void
}

export function DeviceSettings({ paper, onPaper }: DeviceSettingsProps): ReactNode {
  const { t, alertFailure } = useTools()
  const { sound, push } = useWatch()
  const { state } = push
  const isBarred = state === 'unsupported' || state === 'denied'
  return (
    <div className={styles.column}>
      <Card title={t('device.sound')}>
        <Muted>{t('device.sound_body')}</Muted>
        <Button variant="secondary" onClick={sound.test}>
          {t('device.sound_test')}
        </Button>
      </Card>
      <Card title={t('device.push')}>
        <Switch
          label={t('device.push_switch')}
          detail={t(
            state === 'on'
              ? 'device.push_on'
              : state === 'starting'
                ? 'device.push_starting'
                : 'device.push_detail',
          )}
          checked={!isBarred && state !== 'off'}
          disabled={isBarred}
          onChange={(on) => void push.turn(on).catch(alertFailure)}
        />
        {(isBarred || state === 'failed') && (
          <Notice tone={isBarred ? 'warning' : 'danger'}>{t(`device.push_${state}`)}</Notice>
        )}
      </Card>
      <Card>
        <ChoiceGroup legend={t('device.paper')}>
          {PAPERS.map((width) => (
            <Choice
              key={width}
              type="radio"
              name="paper"
              label={`${width} mm`}
              checked={width === paper}
              onChange={() => onPaper(String(width))}
            />
          ))}
        </ChoiceGroup>
      </Card>
    </div>
  )
}
