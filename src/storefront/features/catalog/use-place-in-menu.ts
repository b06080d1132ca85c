import { useEffect, useEffectEvent, useLayoutEffect } from 'react'
import { array, type Describe, integer, is, number, size, string, type } from 'superstruct'
import { scrollToOffset } from '../../../ui/scrolling.ts'
import { useShop } from '../../runtime/context.ts'
import type { PagedQuery } from '../../runtime/paging.ts'
import type { Place, ShownMenu } from './shown-menu.ts'

const SavedPlace: Describe<Place> = type({
  address: string(),
  tile: string(),
  top: number(),
  pageCounts: array(size(integer(), 0, 1000)),
})

/** Puts a shopper who comes back to the menu where they left it. */
export function usePlaceInMenu(menu: ShownMenu, restore: boolean): void {
  const { queries, tabStorage } = useShop()
  const { address, shelves } = menu
  const saved = tabStorage.open('place', (data) => data)
  function placeToRestore(): Place | null {
    const place = saved.read()
    return restore && is(place, SavedPlace) && place.address === address ? place : null
  }

  // After a reload the list has only its first page.
  const growLists = useEffectEvent(() => {
    const counts = placeToRestore()?.pageCounts ?? []
    function grow<Row>(list: PagedQuery<Row> | null, count = 0): void {
      if (list && count > (queries.watch(list).get().data?.pageCount ?? 0))
        void queries.reload(list.grownTo(count))
    }
    grow(menu.comboQuery, counts[0])
    grow(menu.productQuery, counts[1])
  })
  useEffect(() => growLists(), [address, restore])

  useLayoutEffect(() => {
    const place = placeToRestore()
    const link =
      place &&
      shelves.current?.parentElement?.querySelector<HTMLElement>(`[data-tile="${CSS.escape(place.tile)}"]`)
    if (!link) return
    saved.write(null)
    scrollToOffset(link, place.top)
    link.focus({ preventScroll: true })
    link.dataset.restored = ''
    queueMicrotask(() => delete link.dataset.restored)
  })
}
