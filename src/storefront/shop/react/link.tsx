import { type ComponentProps, type MouseEvent, type ReactNode, use } from 'react'
import { formatRoute, type Route } from '../routing/routes.ts'
import { LinkBaseContext, useShop } from './context.ts'

interface LinkProps extends Omit<ComponentProps<'a'>, 'href'> {
  to: Route
}

export function Link({ to, onClick, children, ...rest }: LinkProps): ReactNode {
  const { router } = useShop()
  const linkBase = use(LinkBaseContext)
  function follow(event: MouseEvent<HTMLAnchorElement>): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return
    event.preventDefault()
    onClick?.(event)
    router.navigate(to)
  }
  return (
    <a {...rest} href={linkBase + formatRoute(to)} onClick={follow}>
      {children}
    </a>
  )
}
