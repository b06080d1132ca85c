// The parts of the `graphql` package's syntax tree that are read here. The package itself may not be installed.
interface Name {
  value: string
}

interface SelectionSet {
  selections: Selection[]
}

type Selection =
  | { kind: 'Field'; name: Name; alias?: Name; selectionSet?: SelectionSet }
  | { kind: 'FragmentSpread'; name: Name }
  | { kind: 'InlineFragment'; typeCondition: { name: Name }; selectionSet: SelectionSet }

interface Definition {
  kind: 'OperationDefinition' | 'FragmentDefinition'
  name?: Name
  typeCondition?: { name: Name }
  selectionSet: SelectionSet
}

export interface Query {
  definitions: Definition[]
}

type Fields = Record<string, unknown>

/** Gives a query exactly the fields that it selects from `data`, so that the reply has its real size. */
export function answerQuery({ definitions }: Query, data: Fields): unknown {
  function pick(value: unknown, selected: SelectionSet | undefined): unknown {
    if (value === undefined || value === null || !selected) return value ?? null
    if (Array.isArray(value)) return value.map((each) => pick(each, selected))
    return Object.fromEntries(entriesOf(value as Fields, selected))
  }

  function entriesOf(fields: Fields, { selections }: SelectionSet): [string, unknown][] {
    return selections.flatMap((selection): [string, unknown][] => {
      if (selection.kind === 'Field') {
        const { name, alias = name, selectionSet } = selection
        return [[alias.value, pick(fields[name.value], selectionSet)]]
      }
      const fragment =
        selection.kind === 'InlineFragment'
          ? selection
          : definitions.find(({ name }) => name?.value === selection.name.value)
      const type = fragment?.typeCondition?.name.value
      const applies = type === 'Node' || type === (fields.__typename ?? type)
      return fragment && applies ? entriesOf(fields, fragment.selectionSet) : []
    })
  }

  return pick(data, definitions.find(({ kind }) => kind === 'OperationDefinition')?.selectionSet)
}
