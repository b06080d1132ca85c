import type { ReactNode } from 'react'
import { OptionField } from './option-field.tsx'

export interface RecordSelectProps {
  label: string
  noneLabel: string
  error?: string
  records: { id: number; name: string }[]
  value: number | null
  onChange: (id: number | null) => void
}

/** Chooses one record by its name, or none. */
export function RecordSelect({
  noneLabel,
  records,
  value,
  onChange,
  ...field
}: RecordSelectProps): ReactNode {
  const options = records.map(({ id, name }): [string, string] => [String(id), name])
  return (
    <OptionField
      {...field}
      options={[['', noneLabel], ...options]}
      value={String(value ?? '')}
      onChange={(id) => onChange(Number(id) || null)}
    />
  )
}
