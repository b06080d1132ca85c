import type { ComponentProps, MouseEvent, ReactNode } from 'react'
import { formatRoute, type Route } from '../routing/routes.ts'
import { useView } from './context.ts'

interface LinkProps extends Omit<ComponentProps<'a'>, 'href'> {
  to: Route
}

export function Link({ to, onClick, children, ...rest }: LinkProps): ReactNode {
  const { shop, linkBase } = useView()
  function follow(event: MouseEvent<HTMLAnchorElement>): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return
    event.preventDefault()
    onClick?.(event)
    shop.router.navigate(to)
  }
  return (
    <a {...rest} href={linkBase + formatRoute(to)} onClick={follow}>
      {children}
    </a>
  )
}
