import type { ReactNode } from 'react'
import { Menu, type MenuProps } from '../features/catalog/menu.tsx'
import { BranchSelection } from '../features/outlets/outlet-list.tsx'
import { OutletHeader } from '../features/outlets/outlet-header.tsx'
import type { Screens } from '../runtime/context.ts'

export function Home(props: Omit<MenuProps, 'header'>): ReactNode {
  return <Menu {...props} header={<OutletHeader />} />
}

/** Fetches the sheets ahead of the tap that opens one. */
export const prefetchSheets = (): Promise<unknown> =>
  Promise.all([import('../features/catalog/sheets.tsx'), import('../features/outlets/sheets.tsx')])

export const screens: Screens = { branch_store: BranchSelection }

/** The menu's styles are among the base ones. */
export const css = ''
