import { type Database, inSnapshot, rowsOf } from '../../../platform/db/database.ts'
import { INVARIANTS } from './invariants.ts'

const MOST_EXAMPLES = 10

export interface Finding {
  invariant: string
  faults: number
  examples: string[]
}

/** One finding for each invariant. It reads a single moment and locks nothing, so the shop may be trading. */
export function examine(db: Database): Promise<Finding[]> {
  return inSnapshot(db, async (tx) => {
    const findings: Finding[] = []
    for (const [invariant, faultsQuery] of Object.entries(INVARIANTS)) {
      const found = await rowsOf<{ example: string; faults: number }>(
        tx,
        `select url_id || ': ' || fault as example, (count(*) over ())::integer as faults
         from (${faultsQuery}) faults join stores on stores.id = store_id order by 1 limit ${MOST_EXAMPLES}`,
      )
      findings.push({ invariant, faults: found[0]?.faults ?? 0, examples: found.map((row) => row.example) })
    }
    return findings
  })
}
