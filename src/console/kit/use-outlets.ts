import type { WireStaff } from '../../contract/console.ts'
import { useShift, useTools } from '../context.ts'

/** The outlets of whoever is signed in. A retired one says so in its name. */
export function useOutlets(): WireStaff['outlets'] {
  const { t } = useTools()
  return useShift().staff.outlets.map((outlet) =>
    outlet.retired ? { ...outlet, name: t('common.retired_outlet', { name: outlet.name }) } : outlet,
  )
}

/** For a choice that a retired outlet cannot be. */
export function useTradingOutlets(): WireStaff['outlets'] {
  return useShift().staff.outlets.filter((outlet) => !outlet.retired)
}
