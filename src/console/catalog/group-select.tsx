import type { ReactNode } from 'react'
import type { WireEditedGroup } from '../../contract/console/groups.ts'
import { SelectField } from '../../ui/field.tsx'

interface GroupSelectProps {
  label: string
  noneLabel: string
  groups: WireEditedGroup[]
  value: number | null
  onChange: (id: number | null) => void
}

export function GroupSelect({ label, noneLabel, groups, value, onChange }: GroupSelectProps): ReactNode {
  const names = new Map(groups.map(({ id, name }) => [id, name]))
  return (
    <SelectField
      label={label}
      value={value ?? ''}
      onChange={({ target }) => onChange(Number(target.value) || null)}
    >
      <option value="">{noneLabel}</option>
      {groups.map(({ id, path }) => (
        <option key={id} value={id}>
          {path.map((each) => names.get(each)).join(' › ')}
        </option>
      ))}
    </SelectField>
  )
}
