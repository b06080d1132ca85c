import { type RefObject, useCallback, useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react'
import { array, type Infer, integer, is, number, size, string, type } from 'superstruct'
import type { Combo, Product } from '../../../domain/catalog/catalog.ts'
import type { PagedQuery } from '../../runtime/paging.ts'
import type { Queries } from '../../runtime/queries.ts'
import { useShop } from '../../runtime/context.ts'
import { scrollToOffset } from '../../../ui/scrolling.ts'

/** The tile that was opened and how far down the screen it was, which holds even if the rows above it change. */
const Place = type({
  address: string(),
  tile: string(),
  top: number(),
  pageCounts: array(size(integer(), 0, 1000)),
})

interface Options {
  address: string
  restore: boolean
  lists: [PagedQuery<Combo> | null, PagedQuery<Product>]
}

/** Returns the function that notes the shopper's place as they open a tile, and puts them back there on return. */
export function usePlaceInMenu(
  shelves: RefObject<HTMLElement | null>,
  options: Options,
): (link: HTMLElement) => void {
  const { queries, tabStorage } = useShop()
  const saved = tabStorage.open('place', (data): Infer<typeof Place> | null =>
    is(data, Place) ? data : null,
  )
  const { address, restore } = options
  const latest = useRef(options)
  const placeToRestore = (): Infer<typeof Place> | null =>
    restore && saved.read()?.address === address ? saved.read() : null

  // After a reload the list has only its first page.
  const growLists = useEffectEvent(() => {
    const counts = placeToRestore()?.pageCounts ?? []
    const [combos, products] = options.lists
    function grow<Row>(list: PagedQuery<Row> | null, count = 0): void {
      if (list && count > pageCountOf(queries, list)) void queries.reload(list.grownTo(count))
    }
    grow(combos, counts[0])
    grow(products, counts[1])
  })
  useEffect(() => growLists(), [address, restore])

  useLayoutEffect(() => {
    latest.current = options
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

  return useCallback(
    (link) => {
      const [combos, products] = latest.current.lists
      saved.write({
        address: latest.current.address,
        tile: link.dataset.tile ?? '',
        top: link.getBoundingClientRect().top,
        pageCounts: [pageCountOf(queries, combos), pageCountOf(queries, products)],
      })
    },
    [queries, saved],
  )
}

function pageCountOf<Row>(queries: Queries, list: PagedQuery<Row> | null): number {
  return (list && queries.watch(list).get().data?.pageCount) ?? 0
}
