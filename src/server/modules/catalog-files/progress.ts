import { setImmediate } from 'node:timers/promises'
import type { ImportStage } from '../../../contract/console/catalog-files.ts'
import type { Pace } from '../../platform/spreadsheet/sheet.ts'

const ITEMS_PER_TURN = 500

export type OnProgress = (stage: ImportStage, share: number) => void

/** Reports each whole percent once. */
export function paceOf(stage: ImportStage, onProgress: OnProgress): Pace {
  let reported = -1
  return async (share) => {
    const percent = Math.floor(share * 100)
    if (percent > reported) onProgress(stage, (reported = percent) / 100)
    await setImmediate()
  }
}

export async function eachPaced<Item>(items: Item[], pace: Pace, work: (item: Item) => void): Promise<void> {
  for (const [index, item] of items.entries()) {
    if (index % ITEMS_PER_TURN === 0) await pace(index / items.length)
    work(item)
  }
}
