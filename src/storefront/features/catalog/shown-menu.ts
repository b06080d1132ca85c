import type { RefObject } from 'react'
import type { Combo, Product } from '../../../domain/catalog/catalog.ts'
import type { Section } from '../../entities/catalog/catalog-api.ts'
import type { PagedQuery } from '../../runtime/paging.ts'
import type { Route } from '../../runtime/routing/routes.ts'

/** The id of the combos' section, which no group has. */
export const COMBOS = -1

/** What the menu tells the code that finds the shopper's way in it. */
export interface ShownMenu {
  route: Route
  /** Its outlet and route. */
  address: string
  shelves: RefObject<HTMLElement | null>
  /** The sections on the rail. */
  stops: Section[]
  comboQuery: PagedQuery<Combo> | null
  productQuery: PagedQuery<Product>
  /** Marks a section on the rail. */
  setCurrent: (id: number | undefined) => void
}

/** The tile that was opened and how far down the screen it was, which holds even if the rows above it change. */
export interface Place {
  address: string
  tile: string
  top: number
  /** Of combos, then of products. */
  pageCounts: number[]
}
