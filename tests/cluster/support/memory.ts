import { readFileSync } from 'node:fs'
import { sumBy } from '../../../src/domain/sum.ts'

/** Only Linux shows another process's memory. One that has just ended has none. */
function fromProc(pid: number | string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8')
  } catch {
    return ''
  }
}

const bytesOf = (pid: number | string, measure: string) =>
  Number(new RegExp(`${measure}:\\s+(\\d+)`).exec(fromProc(pid, 'status'))?.[1] ?? 0) * 1024

/** The most that a process has held together with its children, each of which is counted at its own peak. */
export function watchMemory(pid: number) {
  let peak = 0
  function look(): number {
    const children = fromProc(pid, `task/${pid}/children`).match(/\d+/g) ?? []
    // Until it runs its own program, a child shows its parent's memory.
    const started = children.filter((child) => fromProc(child, 'cmdline') !== fromProc(pid, 'cmdline'))
    const together = bytesOf(pid, 'VmRSS') + sumBy(started, (child) => bytesOf(child, 'VmHWM'))
    return (peak = Math.max(peak, together, bytesOf(pid, 'VmHWM')))
  }
  const timer = setInterval(look, 20)
  return { peakMegabytes: () => look() / 1e6, stop: () => clearInterval(timer) }
}
