import { type ComponentProps, type FocusEvent, type ReactNode, useId } from 'react'
import { classes } from './classes.ts'
import styles from './field.module.css'

interface Labelled {
  label: string
  hint?: string
  error?: string
  /** Shown inside the box, on either side of the input. */
  before?: ReactNode
  after?: ReactNode
}

interface FieldProps extends Labelled {
  Control: 'input' | 'textarea' | 'select'
}

/** Any other prop goes to the control. */
function Field({ Control, label, hint, error, before, after, ...control }: FieldProps): ReactNode {
  const id = useId()
  const note = error || hint
  return (
    <div className={classes(styles.field, error && styles.invalid)}>
      <label htmlFor={id}>{label}</label>
      <div className={styles.box}>
        {before}
        <Control
          {...control}
          id={id}
          className={styles.control}
          aria-invalid={error ? true : undefined}
          aria-describedby={note ? `${id}-note` : undefined}
        />
        {after}
      </div>
      {note && (
        <p key={note} id={`${id}-note`} className={styles.note} role={error ? 'alert' : undefined}>
          {note}
        </p>
      )}
    </div>
  )
}

export function TextField(props: Labelled & ComponentProps<'input'>): ReactNode {
  return <Field {...props} Control="input" />
}

/** Left alone, a browser shows only the caret, even if that is under a sticky bar. */
function reveal({ currentTarget }: FocusEvent): void {
  currentTarget.scrollIntoView({ block: 'nearest' })
}

export function TextArea(props: Labelled & ComponentProps<'textarea'>): ReactNode {
  return <Field {...{ rows: 2, onFocus: reveal, ...props }} Control="textarea" />
}

export function SelectField(props: Labelled & ComponentProps<'select'>): ReactNode {
  return <Field {...props} Control="select" />
}

/** A form's text field, read from the form itself so that whatever a password manager filled in counts. */
export function fieldText(fields: FormData, name: string): string {
  const value = fields.get(name)
  return typeof value === 'string' ? value : ''
}
