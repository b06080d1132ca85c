import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { cp, mkdir, mkdtemp, readdir, rm, symlink, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'

/** A user's shell has none of the test runner's variables, and the demo must not find a database of theirs. */
const OURS = /^(NODE_ENV|VITEST.*|DATABASE_URL|PUBLIC_URL|HOST|ETALASE_.*|npm_config_local_prefix)$/
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OURS.test(name)))

const scratch = await mkdtemp(join(tmpdir(), 'etalase-install-'))
const repository = join(scratch, 'repository')

beforeAll(commitWorkingTree)
afterAll(() => rm(scratch, { recursive: true, force: true }))

describe.each([
  { source: 'npm pack', locate: pack },
  { source: 'a git URL', locate: async () => `git+${pathToFileURL(repository).href}` },
])('installed from $source', ({ locate }) => {
  let project: string
  let demo: Demo

  beforeAll(async () => {
    project = await mkdtemp(join(scratch, 'project-'))
    await writeFile(join(project, 'package.json'), '{ "private": true }')
    await run(project, 'npm', 'install', '--no-audit', '--no-fund', await locate())
    demo = await startDemo(project)
    return demo.stop
  })

  test('it holds the build and the manual, and no source', async () => {
    const files = await readdir(join(project, 'node_modules/etalase'))
    expect(files.filter((name) => !/^([A-Z]+(\.md)?|node_modules)$/.test(name))).toEqual([
      'demo',
      'dist',
      'docs',
      'examples',
      'package.json',
    ])
    expect(await readdir(join(project, 'node_modules/etalase/demo'))).toEqual(['README.md'])
  })

  test('the loader is served, and so is the chunk that it names', async () => {
    const loader = await textOf(`${demo.shop}/etalase.js`, 'javascript')
    const chunk = found(/runtime-[\w-]+\.js/, loader)
    expect(await textOf(`${demo.shop}/assets/${chunk}`, 'javascript')).toContain('export')
  })

  test('the API lists the sample menu, and its pictures are served', async () => {
    const products = await textOf(`${demo.shop}/api/en/demo/product?url_id=kemang`, 'json')
    expect(products).toContain('Kopi Susu Gula Aren')
    const picture = found(/\/img\/[\w-]+\.webp/, products)
    expect(await textOf(demo.shop + picture, 'image/webp')).toMatch(/^RIFF/)
  })

  test('the server renders the first screen', async () => {
    const query = new URLSearchParams({ api: demo.shop, tag: 'store-catalog', outlet: 'kemang', route: '/' })
    const screen = await textOf(`${demo.shop}/api/en/demo/first-screen?${query.toString()}`, 'json')
    expect(screen).toContain('product-card')
  })

  test('the console is served with its script', async () => {
    const page = await textOf(`${demo.shop}/console`, 'html')
    const script = found(/\/console\/assets\/[\w-]+\.js/, page)
    expect(await textOf(demo.shop + script, 'javascript')).not.toBe('')
  })

  test('the merchant site embeds the shop', async () => {
    const page = await textOf(`${demo.site}/`, 'html')
    expect(page).toContain(`${demo.shop}/etalase.js`)
    expect(page).toContain('<store-catalog')
  })

  test('importing the elements in Node defines nothing and does not throw', async () => {
    const script = `
      const before = new Set(Reflect.ownKeys(globalThis))
      await import('etalase/elements')
      console.log(JSON.stringify(Reflect.ownKeys(globalThis).filter((key) => !before.has(key)).map(String)))`
    expect(JSON.parse(await run(project, 'node', '--input-type=module', '--eval', script))).toEqual([])
  })
})

async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd, env })).stdout
}

/** A repository of the files as they are now, committed or not. */
async function commitWorkingTree(): Promise<void> {
  const listed = await run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
  for (const file of listed.split('\0').filter(existsSync)) await cp(file, join(repository, file))
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false']
  await run(repository, 'git', 'init')
  await run(repository, 'git', 'add', '.')
  await run(repository, 'git', ...settings.flatMap((each) => ['-c', each]), 'commit', '-qm', 'Working tree')
}

/** Packing builds, so it happens in the copy and leaves the checkout's own `dist/` alone. */
async function pack(): Promise<string> {
  const destination = join(scratch, 'packed')
  await mkdir(destination)
  await symlink(resolve('node_modules'), join(repository, 'node_modules'))
  await run(repository, 'npm', 'pack', '--pack-destination', destination)
  return join(destination, ...(await readdir(destination)))
}

interface Demo {
  shop: string
  site: string
  stop: () => Promise<void>
}

async function startDemo(cwd: string): Promise<Demo> {
  // With `--no`, a broken install fails instead of fetching some other package of this name.
  const child = spawn('npx', ['--no', 'etalase', 'demo'], {
    cwd,
    env: { ...env, PORT: '0' },
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const closed = once(child, 'close')
  const welcome = await new Promise<string>((done, fail) => {
    let printed = ''
    child.stdout.on(
      'data',
      (text: Buffer) => (printed += text.toString()).includes('Ctrl-C') && done(printed),
    )
    closed.then(() => fail(new Error(`The demo ended after printing: ${printed}`)), fail)
  })
  return {
    shop: found(/http:\S+(?=\/console)/, welcome),
    site: found(/http:\S+(?=\/partner)/, welcome),
    async stop() {
      // To the whole process group, as a terminal does.
      if (child.pid) process.kill(-child.pid, 'SIGINT')
      await closed
    },
  }
}

async function textOf(url: string, type: string): Promise<string> {
  const reply = await fetch(url)
  expect({ url, status: reply.status, type: reply.headers.get('content-type') }).toEqual({
    url,
    status: 200,
    type: expect.stringContaining(type),
  })
  return reply.text()
}

function found(pattern: RegExp, text: string): string {
  const match = pattern.exec(text)
  if (!match) throw new Error(`Nothing matches ${pattern} in: ${text.slice(0, 500)}`)
  return match[0]
}
