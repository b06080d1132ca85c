import { use, useEffect, useState } from 'react'
import { hasTag } from '../../contract/api-error.ts'
import { type Action, useAction } from '../../ui/use-action.ts'
import { useProvided, useTools } from '../context.ts'
import { go, UnsavedContext } from './address.ts'
import { RefreshOutletsContext } from './form-outlets.tsx'
import { isSame, rebase } from './rebase.ts'

/** A sentence for each faulty field, by any name that the form likes. */
export type Faults = Record<string, string | false | undefined>

interface EditorOptions<Value> {
  initial: Value
  /** Returns what is now stored, with its new version. */
  save: (draft: Value) => Promise<Value>
  /** Fetches what is stored, after a colleague has saved first. */
  latest?: () => Promise<Value>
  check?: (draft: Value) => Faults
  onSaved?: (saved: Value) => void
  /** A save whose reply was lost had been applied, and this different one was not. */
  onAppliedEarlier?: (error: unknown) => void
}

type NameOf<Fields, Kind> = {
  [Name in keyof Fields]: Fields[Name] extends Kind ? Name : never
}[keyof Fields] &
  string

interface Bound<Value, Change = Value> {
  value: Value
  error: string | undefined
  onChange: (change: Change) => void
}

/** The props that tie a field to the draft, as in `<TextField label="Name" {...text('name')} />`. */
interface Bindings<Fields> {
  text: (name: NameOf<Fields, string>) => Bound<string, { target: { value: string } }>
  /** An empty field stands for zero. */
  number: (name: NameOf<Fields, number>) => Bound<number | null>
  toggle: (name: NameOf<Fields, boolean>) => { checked: boolean; onChange: (checked: boolean) => void }
}

export interface Editor<Value> extends Bindings<Value> {
  draft: Value
  change: (changes: Partial<Value> | ((draft: Value) => Partial<Value>)) => void
  /** Faults show once the first save has been tried. */
  faultOf: (name: string) => string | undefined
  /** Shows the faults, and says whether there are any. */
  reveal: () => boolean
  saving: Action<[]>
  /** Takes in a colleague's version, keeping the fields that were changed here. */
  merging: Action<[]>
  wasMerged: boolean
  /** Lets the address change without asking, as after deleting the thing. */
  abandon: () => void
  /** Abandons the form and goes to an address. */
  leaveFor: (path: string) => void
}

/** What one part of a form needs of its editor, whose draft may hold more than these fields. */
export interface PartProps<Fields> {
  editor: Bindings<Fields> & {
    draft: Fields
    change: (changes: Partial<Fields>) => void
    faultOf: (name: string) => string | undefined
  }
}

export function useEditor<Value extends object>(options: EditorOptions<Value>): Editor<Value> {
  const { t, alerts } = useTools()
  const unsaved = useProvided(UnsavedContext)
  const refreshOutlets = use(RefreshOutletsContext)
  const [mark] = useState({})
  const [base, setBase] = useState(options.initial)
  const [draft, setDraft] = useState(options.initial)
  const [hasTried, setTried] = useState(false)
  const [wasMerged, setMerged] = useState(false)
  const faults = options.check?.(draft) ?? {}

  const isDirty = !isSame(draft, base)
  const abandon = (): void => void unsaved.delete(mark)
  useEffect(() => {
    if (isDirty) unsaved.add(mark)
    return () => void unsaved.delete(mark)
  }, [isDirty, base, unsaved, mark])

  /** The form starts again from what is stored, so that a hurried second Save does not add to the first. */
  async function startOver(error: unknown): Promise<void> {
    abandon()
    options.onAppliedEarlier?.(error)
    setTried(false)
    setDraft(base)
    const stored = (await options.latest?.()) ?? base
    setBase(stored)
    setDraft(stored)
  }

  const saving = useAction(async () => {
    setMerged(false)
    const saved = await options.save(draft).catch(async (error: unknown) => {
      if (hasTag(error, 'IDEMPOTENCY_KEY_REUSED')) await startOver(error)
      throw error
    })
    setBase(saved)
    // Whatever was typed while the reply was on its way stays.
    setDraft((now) => rebase(now, draft, saved))
    abandon()
    alerts.success(t('common.saved'))
    options.onSaved?.(saved)
  })
  const merging = useAction(async () => {
    const theirs = (await options.latest?.()) ?? base
    setDraft((now) => rebase(now, base, theirs))
    setBase(theirs)
    await refreshOutlets?.()
    setMerged(true)
  })

  const faultOf = (name: string): string | undefined => (hasTried && faults[name]) || undefined
  const set = (name: string, value: unknown): void => setDraft((now) => ({ ...now, [name]: value }))

  return {
    draft,
    change: (changes) =>
      setDraft((now) => ({ ...now, ...(typeof changes === 'function' ? changes(now) : changes) })),
    faultOf,
    text: (name) => ({
      value: String(draft[name]),
      error: faultOf(name),
      onChange: ({ target }) => set(name, target.value),
    }),
    number: (name) => ({
      value: Number(draft[name]) || null,
      error: faultOf(name),
      onChange: (value) => set(name, value ?? 0),
    }),
    toggle: (name) => ({ checked: Boolean(draft[name]), onChange: (checked) => set(name, checked) }),
    reveal() {
      setTried(true)
      return Object.values(faults).some(Boolean)
    },
    saving,
    merging,
    wasMerged,
    abandon,
    leaveFor(path) {
      abandon()
      go(path)
    },
  }
}
