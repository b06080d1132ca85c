import type { ReactNode } from 'react'
import { SelectField } from '../../ui/field.tsx'

interface OptionFieldProps<Value extends string> {
  label: string
  error?: string
  disabled?: boolean
  options: [value: Value, title: string][]
  value: Value
  onChange: (value: Value) => void
}

export function OptionField<Value extends string>({
  options,
  onChange,
  ...field
}: OptionFieldProps<Value>): ReactNode {
  return (
    <SelectField {...field} onChange={(event) => onChange(event.target.value as Value)}>
      {options.map(([value, title]) => (
        <option key={value} value={value}>
          {title}
        </option>
      ))}
    </SelectField>
  )
}
