import { expect, test } from 'vitest'
import { arrange } from './support/fuzz/arranged-requests.ts'
import { Dice } from './support/fuzz/dice.ts'
import { useRig } from './support/fuzz/rig.ts'
import { type Draft, sendDraft, soundRequest } from './support/fuzz/sound-request.ts'
import { spoil } from './support/fuzz/spoil.ts'
import { openWorld, type World } from './support/fuzz/world.ts'
import { assertInvariants } from './support/invariants.ts'
import { registeredRoutes, type Route } from './support/routes.ts'

const SEED = Number(process.env.FUZZ_SEED ?? 1)
const SPOILED_EACH = Number(process.env.FUZZ_CASES ?? 3)

/** `inject` cannot upgrade to a WebSocket. realtime.test.ts dials the first, and console-alerts.test.ts the second. */
const SOCKETS = ['GET /live/app/:store', 'GET /api/console/live']

const rig = await useRig()
const { server } = rig

/** Reads follow the writes, to meet what those left. Whatever takes away what other routes need comes last. */
function inTurn(routes: Route[]): Route[] {
  const LAST = [/retired|paused|reset$/, /^DELETE/, /providers/, /password$|customer\/delete$/, /logout/]
  const turnOf = ({ name }: Route) => LAST.findLastIndex((pattern) => pattern.test(name))
  const early = routes.filter((route) => turnOf(route) < 0)
  const reads = early.filter(({ method }) => method === 'GET')
  const late = routes.filter((route) => !early.includes(route)).toSorted((a, b) => turnOf(a) - turnOf(b))
  return [...early.filter((route) => !reads.includes(route)), ...reads, ...late]
}

/** A fault is a crash or a logged error. */
async function attempt(world: World, route: Route, draft: Draft) {
  const { statusCode, body } = await sendDraft(world, route, draft)
  const errors = server.logLines.splice(0).filter((line) => JSON.parse(line).level >= 50)
  const story = `${route.name} ${JSON.stringify(draft).slice(0, 1500)}: ${statusCode} ${body.slice(0, 300)} ${errors.join()}`
  return { story, isTaken: statusCode < 400, isFault: statusCode >= 500 || errors.length > 0 }
}

test('every route takes a sound request', { timeout: 180_000 }, async () => {
  const outside = rig.refuseOutsideCalls()
  const world = await openWorld(server)
  const failures: string[] = []

  for (const route of inTurn(await registeredRoutes(server))) {
    const draft = await soundRequest(route, world, new Dice())
    await arrange(route.name, draft, rig, world)
    const { story, isTaken, isFault } = await attempt(world, route, draft)
    if (isFault || !(isTaken || SOCKETS.includes(route.name))) failures.push(story)
  }

  expect(failures).toEqual([])
  await assertInvariants(server)
  expect(outside).not.toHaveBeenCalled()
})

const timeout = 60_000 * SPOILED_EACH

test('no request, however spoiled, breaks the server or the books', { timeout }, async () => {
  const outside = rig.refuseOutsideCalls()
  const routes = inTurn(await registeredRoutes(server))
  const world = await openWorld(server)
  const dice = new Dice(SEED)
  const faults: string[] = []
  let spoiledYetTaken = 0

  for (const route of routes) {
    for (let round = 0; round < SPOILED_EACH; round++) {
      const draft = await soundRequest(route, world, dice)
      // The other rounds meet whatever state the world is in.
      if (round % 2 === 1) await arrange(route.name, draft, rig, world)
      spoil(draft, dice)
      const { story, isTaken, isFault } = await attempt(world, route, draft)
      if (isFault) faults.push(story)
      if (isTaken) spoiledYetTaken++
    }
  }

  expect(faults).toEqual([])
  await assertInvariants(server)
  expect(outside).not.toHaveBeenCalled()
  expect(spoiledYetTaken / (routes.length * SPOILED_EACH)).toBeGreaterThan(0.15)
})
