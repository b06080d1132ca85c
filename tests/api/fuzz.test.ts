import { expect, test, vi } from 'vitest'
import { Dice } from './support/fuzz/dice.ts'
import { sendDraft, soundRequest } from './support/fuzz/sound-request.ts'
import { spoil } from './support/fuzz/spoil.ts'
import { openWorld } from './support/fuzz/world.ts'
import { assertInvariants } from './support/invariants.ts'
import { registeredRoutes, type Route } from './support/routes.ts'
import { useServer } from './support/server.ts'

const SEED = Number(process.env.FUZZ_SEED ?? 1)
const SPOILED_EACH = Number(process.env.FUZZ_CASES ?? 3)

const server = useServer({ secret: 'a secret for these tests' })

/** Reads follow the writes, to meet what those left. Whatever takes away what other routes need comes last. */
function inTurn(routes: Route[]): Route[] {
  const LAST = [/retired|paused|reset$/, /^DELETE/, /providers/, /password$|customer\/delete$/, /logout/]
  const turnOf = ({ name }: Route) => LAST.findLastIndex((pattern) => pattern.test(name))
  const early = routes.filter((route) => turnOf(route) < 0)
  const reads = early.filter(({ method }) => method === 'GET')
  const late = routes.filter((route) => !early.includes(route)).toSorted((a, b) => turnOf(a) - turnOf(b))
  return [...early.filter((route) => !reads.includes(route)), ...reads, ...late]
}

const timeout = 60_000 * SPOILED_EACH

test('no request, however spoiled, breaks the server or the books', { timeout }, async () => {
  const outside = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new Error('No provider may be called'))
  const routes = inTurn(await registeredRoutes(server))
  const world = await openWorld(server)
  const dice = new Dice(SEED)
  const faults: string[] = []
  const reached = new Set<Route>()
  let spoiledYetTaken = 0

  for (const route of routes) {
    for (let round = 0; round <= SPOILED_EACH; round++) {
      const draft = await soundRequest(route, world, round === 0 ? new Dice() : dice)
      if (round > 0) spoil(draft, dice)
      const { statusCode } = await sendDraft(world, route, draft)
      const errors = server.logLines.splice(0).filter((line) => JSON.parse(line).level >= 50)
      if (statusCode >= 500 || errors.length > 0)
        faults.push(`${route.name} ${JSON.stringify(draft).slice(0, 1500)}: ${statusCode} ${errors.join()}`)
      if (statusCode >= 400) continue
      reached.add(route)
      if (round > 0) spoiledYetTaken++
    }
  }

  expect(faults).toEqual([])
  await assertInvariants(server)
  expect(outside).not.toHaveBeenCalled()
  expect(reached.size / routes.length).toBeGreaterThan(0.7)
  expect(spoiledYetTaken / (routes.length * SPOILED_EACH)).toBeGreaterThan(0.15)
})
