import { readFile, writeFile } from 'node:fs/promises'
import { format } from 'oxfmt'
import { expect, test } from 'vitest'
import { referencePage } from './reference.ts'

const PAGE = 'docs/elements.md'

test('the reference page says what the declarations say', async () => {
  const { code: page } = await format(
    PAGE,
    referencePage,
    JSON.parse(await readFile('.oxfmtrc.json', 'utf8')),
  )
  if (process.env.npm_lifecycle_event === 'docs') await writeFile(PAGE, page)
  expect(await readFile(PAGE, 'utf8'), `${PAGE} is stale. Run \`npm run docs\` to rewrite it`).toBe(page)
})
