import { type ComponentProps, type ReactNode, useId } from 'react'
import { Choice } from './choice.tsx'

type Look = Pick<ComponentProps<typeof Choice>, 'label' | 'detail' | 'before' | 'after' | 'disabled'>
export type RadioOption<Value> = Look & { value: Value }

interface RadiosProps<Value> {
  options: RadioOption<Value>[]
  value: Value | undefined
  onChange: (value: Value) => void
}

/** One choice out of several. The caller puts them in a group that has a name. */
export function Radios<Value>({ options, value: chosen, onChange }: RadiosProps<Value>): ReactNode {
  const name = useId()
  return options.map(({ value, ...look }) => (
    <Choice
      key={String(value)}
      {...look}
      type="radio"
      name={name}
      checked={value === chosen}
      onChange={() => onChange(value)}
    />
  ))
}
