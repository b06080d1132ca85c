import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { tmpdir } from 'node:os'
import { resolve } from 'node:path'
import { BRIEFLY } from '../../../.ci/programs.mjs'

export const CLI = resolve('dist/server/cli.js')

export type Variables = Record<string, string>

/** One run of the built command, with none of the caller's own variables. */
export class Run {
  static readonly living = new Set<Run>()
  readonly exit: Promise<number | null>
  readonly #child: ChildProcess
  stdout = ''
  stderr = ''

  constructor(args: string[], variables: Variables, cwd = tmpdir(), nodeFlags = BRIEFLY) {
    this.#child = spawn(process.execPath, [...nodeFlags, CLI, ...args], {
      cwd,
      env: { PORT: '0', ...variables },
    })
    this.#child.stdout?.on('data', (text) => (this.stdout += text))
    this.#child.stderr?.on('data', (text) => (this.stderr += text))
    Run.living.add(this)
    this.exit = once(this.#child, 'close').then(() => {
      Run.living.delete(this)
      return this.#child.exitCode
    })
  }

  static async killAll(): Promise<void> {
    await Promise.all([...Run.living].map((run) => run.stop('SIGKILL')))
  }

  get pid(): number | undefined {
    return this.#child.pid
  }

  /** Waits for the output to match, and returns the first group. */
  printed(pattern: RegExp): Promise<string> {
    return new Promise((found, fail) => {
      const look = (): void => {
        const match = pattern.exec(this.stdout)?.[1]
        if (match) found(match)
      }
      look()
      this.#child.stdout?.on('data', look)
      void this.exit.then(() => fail(new Error(`It ended without printing ${pattern}: ${this.stderr}`)))
    })
  }

  stop(signal: NodeJS.Signals): Promise<number | null> {
    this.#child.kill(signal)
    return this.exit
  }
}
