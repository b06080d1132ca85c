import type { ReactNode } from 'react'
import type { WireEditedGroup } from '../../contract/console/groups.ts'
import { RecordSelect, type RecordSelectProps } from '../kit/record-select.tsx'

interface GroupSelectProps extends Omit<RecordSelectProps, 'records'> {
  groups: WireEditedGroup[]
}

export function GroupSelect({ groups, ...field }: GroupSelectProps): ReactNode {
  const names = new Map(groups.map(({ id, name }) => [id, name]))
  const records = groups.map(({ id, path }) => ({
    id,
    name: path.map((each) => names.get(each)).join(' › '),
  }))
  return <RecordSelect {...field} records={records} />
}
