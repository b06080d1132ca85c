import { type ComponentProps, createContext, type ReactNode, use, useEffect, useRef, useState } from 'react'
import { ApiError } from '../../../../contract/api-error.ts'
import type { ErrorTag } from '../../../../contract/errors.ts'
import { Button, type ButtonVariant } from '../../../../ui/button.tsx'
import { TextField } from '../../../../ui/field.tsx'
import { Notice } from '../../../../ui/notice.tsx'
import { Form } from '../../../../ui/page.tsx'
import { useAction } from '../../../../ui/use-action.ts'
import { useShop } from '../../../runtime/context.ts'

/** What is wrong with a field, or false. */
type Check = (fields: FormData) => string | false
type Faults = Partial<Record<string, string | false>>

const FormContext = createContext<{ checks: Map<string, Check>; faults: Faults } | null>(null)

interface CheckedFormProps {
  send: (fields: FormData) => unknown
  /** The field that each refusal of the server's is about. Any other shows above the button. */
  blame?: Partial<Record<ErrorTag, 'email' | 'phone' | 'password'>>
  /** Said before a refusal that is about no one field. */
  failureLead?: string
  submitLabel: string
  variant?: ButtonVariant
  /** For a step that replaces another, whose button had the focus. */
  takesFocus?: boolean
  children: ReactNode
}

/** The fields stay the browser's own, so a failed submit keeps what was typed and what a password manager filled in. */
export function CheckedForm(props: CheckedFormProps): ReactNode {
  const { send, blame = {}, failureLead, submitLabel, variant, takesFocus = true, children } = props
  const { report } = useShop()
  const form = useRef<HTMLFormElement>(null)
  const [checks] = useState(() => new Map<string, Check>())
  const [faults, setFaults] = useState<Faults>({})
  const [failure, setFailure] = useState<string>()

  useEffect(() => {
    if (takesFocus) form.current?.querySelector<HTMLElement>('input:not([hidden])')?.focus()
  }, [takesFocus])

  function show(found: Faults): void {
    setFaults(found)
    const inputs = [...(form.current?.querySelectorAll('input') ?? [])]
    inputs.find(({ name }) => found[name])?.focus()
  }

  const submit = useAction(async (fields: FormData) => {
    const found = Object.fromEntries([...checks].map(([name, check]) => [name, check(fields)]))
    setFailure(undefined)
    show(found)
    if (Object.values(found).some(Boolean)) return
    try {
      await send(fields)
    } catch (error) {
      const name = Object.entries(blame).find(([tag]) => error instanceof ApiError && tag === error.tag)?.[1]
      if (name) show({ [name]: report(error) })
      else setFailure([failureLead, report(error)].filter(Boolean).join(' '))
    }
  })

  return (
    <Form
      ref={form}
      onSubmit={submit.run}
      onInput={({ target }) =>
        target instanceof HTMLInputElement && setFaults((before) => ({ ...before, [target.name]: undefined }))
      }
    >
      <FormContext value={{ checks, faults }}>{children}</FormContext>
      {failure && <Notice tone="danger">{failure}</Notice>}
      <Button type="submit" variant={variant} busy={submit.busy}>
        {submitLabel}
      </Button>
    </Form>
  )
}

export type FieldProps = Partial<ComponentProps<typeof TextField>>

/** A field that must be filled in. It brings its own check to the `CheckedForm` around it. */
export function CheckedField({
  check,
  ...field
}: FieldProps & { name: string; label: string; check: Check }): ReactNode {
  const form = use(FormContext)
  useEffect(() => {
    form?.checks.set(field.name, check)
    return () => void form?.checks.delete(field.name)
  })
  return <TextField {...field} required error={form?.faults[field.name] || undefined} />
}
