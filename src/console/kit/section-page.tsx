import type { ReactNode } from 'react'
import { IconButton } from '../../ui/button.tsx'
import { Page, PageHeader } from '../../ui/page.tsx'
import { useTools } from '../context.ts'
import { go } from './address.ts'
import styles from './section-page.module.css'

interface SectionPageProps {
  title: string
  /** The address of the screen above, such as `/products`. */
  up?: string
  actions?: ReactNode
  /** For tables and boards. Forms and lists read better in a column. */
  wide?: boolean
  children: ReactNode
}

export function SectionPage({ title, up, actions, wide, children }: SectionPageProps): ReactNode {
  const { t } = useTools()
  return (
    <div className={wide ? styles.wide : styles.column}>
      <Page>
        <PageHeader
          title={title}
          before={up && <IconButton icon="back" label={t('common.back')} onClick={() => go(up)} />}
        >
          {actions && <div className={styles.actions}>{actions}</div>}
        </PageHeader>
        {children}
      </Page>
    </div>
  )
}

/** Fields side by side, where there is room. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.fields}>{children}</div>
}

/** What narrows a list: a field, with any chips beside it. */
export function Filters({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.filters}>{children}</div>
}

/** Links between the screens of one section. */
export function SubNav(props: {
  label: string
  current: string
  links: [path: string, title: string][]
}): ReactNode {
  return (
    <nav className={styles.subNav} aria-label={props.label}>
      {props.links.map(([path, title]) => (
        <a key={path} href={`#${path}`} aria-current={path === props.current ? 'page' : undefined}>
          {title}
        </a>
      ))}
    </nav>
  )
}
