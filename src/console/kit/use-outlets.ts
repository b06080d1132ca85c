import type { WireStaff } from '../../contract/console/shift.ts'
import { useShift, useTools } from '../context.ts'
import { useRemembered } from './use-remembered.ts'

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

/** The outlet last chosen on this device, so that it is still selected after a visit to another section. */
export function useSelectedOutlet(): [WireStaff['outlets'][number] | undefined, (urlId: string) => void] {
  const { outlets } = useShift().staff
  const [chosen, choose] = useRemembered('outlet')
  const usual = outlets.find((outlet) => !outlet.retired) ?? outlets[0]
  return [outlets.find((outlet) => outlet.url_id === chosen) ?? usual, choose]
}
