import type { ReactNode } from 'react'
import { Menu, type MenuProps } from '../features/catalog/menu.tsx'
import { BranchSelection } from '../features/outlets/branch-selection.tsx'
import { OutletHeader } from '../features/outlets/outlet-header.tsx'
import type { Screens } from './bundles.ts'

export function Home(props: Omit<MenuProps, 'header'>): ReactNode {
  return <Menu {...props} header={<OutletHeader />} />
}

export const screens: Screens = { branch_store: BranchSelection }

export const css = Object.values(
  import.meta.glob<string>('../features/{catalog,outlets}/*.module.css', {
    query: '?inline',
    import: 'default',
    eager: true,
  }),
).join('')
