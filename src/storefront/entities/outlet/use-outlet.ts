import { useEffect } from 'react'
import { hasTag } from '../../../contract/api-error.ts'
import { type Outlet, outletQuery } from './outlet-api.ts'
import { useApi, useView } from '../../runtime/context.ts'
import { type QueryResult, useQuery } from '../../runtime/use-query.ts'

const STATUS_REFRESH_MS = 60_000

/** An outlet, with an open or closed status that keeps up with the clock. */
export function useOutlet(urlId: string | null): QueryResult<Outlet> {
  const api = useApi()
  const { dropOutlet } = useView()
  const result = useQuery(urlId ? outletQuery(api, urlId) : null, { pollMs: STATUS_REFRESH_MS })
  const isGone = hasTag(result.error, 'OUTLET_NOT_FOUND')
  useEffect(() => {
    if (isGone && urlId) dropOutlet(urlId)
  }, [isGone, urlId, dropOutlet])
  return result
}
