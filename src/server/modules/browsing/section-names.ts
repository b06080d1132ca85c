import type { ProductGroup } from '../../../domain/catalog/catalog.ts'
import { groupBy } from '../../platform/group-by.ts'

/** By group id. A name that two groups share, such as "Hot" under both Coffee and Tea, follows its parent's. */
export function sectionNames(groups: ProductGroup[]): Map<number, string> {
  const names = new Map<number | null, string>(groups.map(({ id, name }) => [id, name]))
  const namesakes = groupBy(groups, (group) => group.name)
  return new Map(
    groups.map(({ id, parentId, name }) => {
      const parent = namesakes.get(name)?.length === 1 ? undefined : names.get(parentId)
      return [id, parent ? `${parent} · ${name}` : name]
    }),
  )
}
