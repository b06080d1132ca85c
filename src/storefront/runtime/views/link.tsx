import { type ComponentProps, type MouseEvent, type ReactNode, use } from 'react'
import { formatRoute, type Route } from '../routing/routes.ts'
import { LinkBaseContext, useView } from '../context.ts'

interface LinkProps extends Omit<ComponentProps<'a'>, 'href'> {
  to: Route
  /** For a link whose `onClick` does the moving. */
  stays?: boolean
}

export function Link({ to, stays, onClick, children, ...rest }: LinkProps): ReactNode {
  const { shop, outlet, linkQuery } = useView()
  const linkBase = use(LinkBaseContext)
  const query = linkQuery ? { outlet: outlet ?? '', ...linkQuery, ...to.query } : to.query
  function follow(event: MouseEvent<HTMLAnchorElement>): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return
    event.preventDefault()
    onClick?.(event)
    if (!stays) shop.router.navigate(to)
  }
  return (
    <a {...rest} href={linkBase + formatRoute({ ...to, query })} onClick={follow}>
      {children}
    </a>
  )
}
