import { type ReactNode, useEffect, useRef, useState } from 'react'
import { ApiError } from '../../../../contract/api-error.ts'
import type { ErrorTag } from '../../../../contract/errors.ts'
import { useShop } from '../../../runtime/context.ts'
import { Button, type ButtonVariant } from '../../../../ui/button.tsx'
import { Notice } from '../../../../ui/notice.tsx'
import { Form } from '../../../../ui/page.tsx'
import { useAction } from '../../../../ui/use-action.ts'

type Faults<Name extends string> = Partial<Record<Name, string>>

interface CheckedFormProps<Name extends string> {
  /** For each field, in the order shown: what is wrong with it, or false. */
  check: (fields: FormData) => Record<Name, string | false>
  send: (fields: FormData) => unknown
  /** The field that each refusal of the server's is about. Any other shows above the button. */
  blame?: Partial<Record<ErrorTag, NoInfer<Name>>>
  /** Said before a refusal that is about no one field. */
  failureLead?: string
  submitLabel: string
  variant?: ButtonVariant
  /** For a step that replaces another, whose button had the focus. */
  takesFocus?: boolean
  children: (faults: Faults<Name>) => ReactNode
}

/** The fields stay the browser's own, so a failed submit keeps what was typed and what a password manager filled in. */
export function CheckedForm<Name extends string>(props: CheckedFormProps<Name>): ReactNode {
  const { check, send, blame = {}, failureLead, submitLabel, variant, takesFocus = true, children } = props
  const { report } = useShop()
  const form = useRef<HTMLFormElement>(null)
  const [faults, setFaults] = useState<Faults<string>>({})
  const [failure, setFailure] = useState<string>()

  useEffect(() => {
    if (takesFocus) form.current?.querySelector<HTMLElement>('input:not([hidden])')?.focus()
  }, [takesFocus])

  function show(found: [name: string, fault: string][]): void {
    setFaults(Object.fromEntries(found))
    const first = found[0] && form.current?.elements.namedItem(found[0][0])
    if (first instanceof HTMLElement) first.focus()
  }

  const submit = useAction(async (fields: FormData) => {
    const found = Object.entries<string | false>(check(fields)).filter((entry): entry is [string, string] =>
      Boolean(entry[1]),
    )
    setFailure(undefined)
    show(found)
    if (found.length > 0) return
    try {
      await send(fields)
    } catch (error) {
      const name = Object.entries<Name>(blame).find(
        ([tag]) => error instanceof ApiError && tag === error.tag,
      )?.[1]
      if (name) show([[name, report(error)]])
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
      {children(faults as Faults<Name>)}
      {failure && <Notice tone="danger">{failure}</Notice>}
      <Button type="submit" variant={variant} busy={submit.busy}>
        {submitLabel}
      </Button>
    </Form>
  )
}
