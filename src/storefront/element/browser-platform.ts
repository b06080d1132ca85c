import { type KeyValueStore, memoryStore, type Platform } from '../shop/platform.ts'

const LOCATION_TIMEOUT_MS = 15_000

export function browserPlatform(hosted: boolean): Platform {
  return {
    fetch: (url, init) => fetch(url, init),
    now: () => Date.now(),
    local: guarded(() => localStorage),
    session: guarded(() => sessionStorage),
    exclusively,
    locate: () =>
      new Promise((resolve, reject) =>
        navigator.geolocation.getCurrentPosition(
          ({ coords }) => resolve({ lat: coords.latitude, lon: coords.longitude }),
          reject,
          { timeout: LOCATION_TIMEOUT_MS, maximumAge: 60_000 },
        ),
      ),
    leaveFor: hosted ? (url) => location.assign(url) : undefined,
  }
}

/** Storage may be blocked or full, and even naming it can throw. What it will not take is kept in memory. */
function guarded(open: () => Storage): KeyValueStore {
  const memory = memoryStore()
  const unsaved = new Set<string>()
  return {
    get(key) {
      try {
        return unsaved.has(key) ? memory.get(key) : open().getItem(key)
      } catch {
        return null
      }
    },
    set(key, value) {
      try {
        if (value === null) open().removeItem(key)
        else open().setItem(key, value)
        unsaved.delete(key)
      } catch {
        unsaved.add(key)
        memory.set(key, value)
      }
    },
  }
}

/** Plain-http pages have no locks and sandboxed frames refuse them; the task then just runs. */
async function exclusively<Result>(name: string, task: () => Promise<Result>): Promise<Result> {
  let started = false
  try {
    return await navigator.locks.request(name, () => {
      started = true
      return task()
    })
  } catch (error) {
    if (started) throw error
    return task()
  }
}
