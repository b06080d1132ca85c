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

interface ControlProps {
  id: string
  className: string | undefined
  'aria-invalid': true | undefined
  'aria-describedby': string | undefined
}

function Frame({
  label,
  hint,
  error,
  before,
  after,
  control,
}: Labelled & { control: (props: ControlProps) => ReactNode }): ReactNode {
  const id = useId()
  const note = error || hint
  return (
    <div className={classes(styles.field, error && styles.invalid)}>
      <label htmlFor={id}>{label}</label>
      <div className={styles.box}>
        {before}
        {control({
          id,
          className: styles.control,
          'aria-invalid': error ? true : undefined,
          'aria-describedby': note ? `${id}-note` : undefined,
        })}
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

export function TextField({
  label,
  hint,
  error,
  before,
  after,
  ...input
}: Labelled & ComponentProps<'input'>): ReactNode {
  return (
    <Frame {...{ label, hint, error, before, after }} control={(props) => <input {...input} {...props} />} />
  )
}

/** Left alone, a browser shows only the caret, even if that is under a sticky bar. */
function reveal({ currentTarget }: FocusEvent): void {
  currentTarget.scrollIntoView({ block: 'nearest' })
}

export function TextArea({ label, hint, error, ...input }: Labelled & ComponentProps<'textarea'>): ReactNode {
  return (
    <Frame
      {...{ label, hint, error }}
      control={(props) => <textarea rows={2} onFocus={reveal} {...input} {...props} />}
    />
  )
}

export function SelectField({
  label,
  hint,
  error,
  ...select
}: Labelled & ComponentProps<'select'>): ReactNode {
  return <Frame {...{ label, hint, error }} control={(props) => <select {...select} {...props} />} />
}

/** A form's text field, read from the form itself so that whatever a password manager filled in counts. */
export function fieldText(fields: FormData, name: string): string {
  const value = fields.get(name)
  return typeof value === 'string' ? value : ''
}
