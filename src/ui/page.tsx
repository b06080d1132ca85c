import type { ComponentProps, ReactNode } from 'react'
import { classes } from './classes.ts'
import styles from './page.module.css'

interface Children {
  children: ReactNode
}

/** The frame of every screen, and the container that its layout is sized by. */
export function Page({ narrow, children }: Children & { narrow?: boolean }): ReactNode {
  return (
    <div className={styles.container}>
      <div className={classes(styles.page, narrow && styles.narrow)}>{children}</div>
    </div>
  )
}

interface PageHeaderProps {
  title: string
  plainTitle?: boolean
  before?: ReactNode
  children?: ReactNode
}

export function PageHeader({ title, plainTitle, before, children }: PageHeaderProps): ReactNode {
  return (
    <div className={styles.header} part="header">
      {before}
      {plainTitle ? (
        <p className={classes(styles.title, styles.plain)}>{title}</p>
      ) : (
        <h2 className={styles.title} tabIndex={-1}>
          {title}
        </h2>
      )}
      {children}
    </div>
  )
}

/** The screen's main action, which stays at the bottom of the element as it scrolls. */
export function ActionBar({ children }: Children): ReactNode {
  return (
    <div className={styles.actionBar} part="action-bar">
      {children}
    </div>
  )
}

/** One column on a phone; on a wide screen the second child becomes a side panel. */
export function Columns({ children }: Children): ReactNode {
  return <div className={styles.columns}>{children}</div>
}

export function Stack({ tight, children }: Children & { tight?: boolean }): ReactNode {
  return <div className={classes(styles.stack, tight && styles.tight)}>{children}</div>
}

export function ButtonRow({ children }: Children): ReactNode {
  return <div className={styles.buttonRow}>{children}</div>
}

export function Card({ title, children }: Children & { title?: string }): ReactNode {
  return (
    <section className={styles.card}>
      {title && <Heading>{title}</Heading>}
      {children}
    </section>
  )
}

export function Heading({ children }: Children): ReactNode {
  return <h3 className={styles.heading}>{children}</h3>
}

export function Muted({ small, children }: Children & { small?: boolean }): ReactNode {
  return <p className={classes(styles.muted, small && styles.small)}>{children}</p>
}

export function Centered(props: ComponentProps<'div'>): ReactNode {
  return <div {...props} className={styles.centered} />
}

interface FormProps extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  onSubmit: (fields: FormData) => unknown
}

export function Form({ onSubmit, ...rest }: FormProps): ReactNode {
  return (
    <form
      {...rest}
      className={styles.form}
      noValidate
      onSubmit={(event) => {
        event.preventDefault()
        onSubmit(new FormData(event.currentTarget))
      }}
    />
  )
}
