import type { ReactNode } from 'react'
import { useShift } from '../context.ts'
import type { SectionProps } from '../kit/address.ts'
import { EditOutlet } from './edit-outlet.tsx'
import { NewOutlet } from './new-outlet.tsx'
import { OutletList } from './outlet-list.tsx'

export function Outlets({ path: [id] }: SectionProps): ReactNode {
  const { staff } = useShift()
  if (!id || staff.role !== 'owner') return <OutletList />
  return id === 'new' ? <NewOutlet /> : <EditOutlet key={id} id={Number(id)} />
}
