import { readdir, readFile } from 'node:fs/promises'
import { join, sep } from 'node:path'
import fastifyStatic from '@fastify/static'
import { fastify, type FastifyInstance } from 'fastify'
import { hostnameOf } from '../../modules/stores/index.ts'

/** Serves the sample sites as any web host would, with each `{{NAME}}` in their pages filled in. */
export async function buildDemoSites(
  folder: string,
  valuesFor: (hostname: string) => Record<string, string>,
): Promise<FastifyInstance> {
  const app = fastify()
  await app.register(fastifyStatic, { root: folder, redirect: true })

  for (const file of await readdir(folder, { recursive: true })) {
    if (!file.endsWith('.html')) continue
    const path = `/${file.replaceAll(sep, '/')}`
    for (const url of new Set([path, path.replace(/\/index\.html$/, '/')])) {
      app.get(url, async (request, reply) => {
        const values = valuesFor(hostnameOf(request.host) ?? 'localhost')
        const page = await readFile(join(folder, file), 'utf8')
        return reply
          .header('cache-control', 'no-cache')
          .type('text/html; charset=utf-8')
          .send(page.replace(/\{\{([A-Z_]+)\}\}/g, (whole, name: string) => values[name] ?? whole))
      })
    }
  }
  return app
}
