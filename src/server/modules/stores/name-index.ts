import { SetupError } from '../../platform/setup-error.ts'

/** Follows a blueprint's references, and names the one that leads nowhere. */
export function nameIndex<Thing>(
  kind: string,
  things: readonly Thing[],
  nameOf: (thing: Thing) => string,
): (name: string) => Thing {
  const byName = new Map(things.map((thing) => [nameOf(thing), thing]))
  return (name) => {
    const thing = byName.get(name)
    if (thing === undefined) throw new SetupError(`The store has no ${kind} named "${name}".`)
    return thing
  }
}
