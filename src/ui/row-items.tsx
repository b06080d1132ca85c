import type { ComponentProps, ReactNode } from 'react'
import { pressableRow, Row } from './row.tsx'

type RowProps = ComponentProps<typeof Row>

/** An item of a `RowList` that leads to an address. */
export function LinkItem({ href, ...row }: RowProps & { href: string }): ReactNode {
  return (
    <li>
      <a className={pressableRow} href={href}>
        <Row {...row} />
      </a>
    </li>
  )
}

/** An item of a `RowList` that does something. */
export function ButtonItem({ onClick, ...row }: RowProps & { onClick: () => void }): ReactNode {
  return (
    <li>
      <button type="button" className={pressableRow} onClick={onClick}>
        <Row {...row} />
      </button>
    </li>
  )
}
