import type { ReactNode } from 'react'
import { SelectField } from '../../ui/field.tsx'
import { useTools } from '../context.ts'

const INDONESIAN = [
  ['Asia/Jakarta', 'wib'],
  ['Asia/Makassar', 'wita'],
  ['Asia/Jayapura', 'wit'],
] as const

const isIndonesian = (zone: string): boolean => INDONESIAN.some(([each]) => each === zone)

/** The device's own, if that is one of Indonesia's. */
export function likelyZone(): string {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions()
  return isIndonesian(timeZone) ? timeZone : 'Asia/Jakarta'
}

export function ZoneField({ zone, onChange }: { zone: string; onChange: (zone: string) => void }): ReactNode {
  const { t } = useTools()
  const others = [...new Set([...Intl.supportedValuesOf('timeZone'), zone])].filter(
    (each) => !isIndonesian(each),
  )
  return (
    <SelectField label={t('outlets.zone')} value={zone} onChange={({ target }) => onChange(target.value)}>
      {INDONESIAN.map(([each, name]) => (
        <option key={each} value={each}>
          {t(`outlets.zone_${name}`)}
        </option>
      ))}
      <optgroup label={t('outlets.zone_others')}>
        {others.map((each) => (
          <option key={each} value={each}>
            {each.replaceAll('_', ' ')}
          </option>
        ))}
      </optgroup>
    </SelectField>
  )
}
