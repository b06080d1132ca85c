import { createContext, type ReactNode } from 'react'
import { getStaff, type WireStaff } from '../../contract/console/shift.ts'
import { ShiftContext, useShift, useTools } from '../context.ts'
import { useRemote } from '../use-remote.ts'
import { Loaded } from './loaded.tsx'

export const RefreshOutletsContext = createContext<(() => Promise<void>) | null>(null)

/**
 * Gives a form the outlets that there are as it opens. They change only when a colleague's changes are brought in, so
 * the form knows which ones its user has seen.
 */
export function FormOutlets({ children }: { children: ReactNode }): ReactNode {
  const { call } = useTools()
  const shift = useShift()
  const load = async (): Promise<WireStaff['outlets']> =>
    ((await call(getStaff, {})).data ?? shift.staff).outlets
  const remote = useRemote(load)
  return (
    <Loaded remote={remote}>
      {(outlets) => (
        <ShiftContext value={{ ...shift, staff: { ...shift.staff, outlets } }}>
          <RefreshOutletsContext value={() => load().then(remote.set)}>{children}</RefreshOutletsContext>
        </ShiftContext>
      )}
    </Loaded>
  )
}
