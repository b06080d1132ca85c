import { resolve } from 'node:path'
import { runnerImport } from 'vite'
import { readConfig } from '../../../src/server/app/config.ts'
import { openDatabase } from '../../../src/server/platform/db/open-database.ts'
import { CAFE } from '../../api/support/cafe.ts'
import { DnsStandIn } from '../../api/support/dns.ts'
import { DemoServer } from './demo-server.ts'
import type * as Installer from './make-stores.ts'

const BLUEPRINTS = { empty: { name: 'Warung Uji' }, cafe: { ...CAFE, allowedOrigins: ['*'] } }

export type StoreKind = keyof typeof BLUEPRINTS

const BATCH = Array.from({ length: 8 }, (): StoreKind[] => ['empty', 'cafe']).flat()

/** The built `etalase serve`, with stores made on demand. An embedded one must stop for that, so it gets a batch. */
export class SpareStores {
  readonly server: DemoServer
  readonly dns: DnsStandIn
  #spare: { kind: string; id: string; invite: string }[] = []
  #made = 0
  readonly #installer = loadInstaller()

  constructor(server: DemoServer, dns: DnsStandIn) {
    this.server = server
    this.dns = dns
  }

  static async start(isEmbedded: boolean) {
    const dns = await new DnsStandIn().start()
    const variables = {
      ETALASE_SECRET: 'a secret for browser tests',
      ETALASE_LOG: 'warn',
      ETALASE_DNS: dns.address,
    }
    const stores = new SpareStores(await DemoServer.createEmpty(variables, isEmbedded), dns)
    // A server with several stores gives out domains only if it knows its own name.
    Object.assign(variables, { PUBLIC_URL: stores.server.shop })
    await (stores.server.isEmbedded ? stores.#makeBatch() : stores.server.start('serve'))
    return stores
  }

  /** A store that nobody has used, with the token of its owner's one-time link. */
  async take(kind: StoreKind) {
    for (;;) {
      const index = this.#spare.findIndex((store) => store.kind === kind)
      if (index >= 0) return this.#spare.splice(index, 1)[0]!
      await (this.server.isEmbedded ? this.#makeBatch() : this.#make([kind]))
    }
  }

  async #makeBatch() {
    await this.server.stop()
    await this.#make(BATCH)
    await this.server.start('serve')
  }

  async #make(kinds: StoreKind[]) {
    const { makeStores } = await this.#installer
    const blueprints = kinds.map((kind) => ({ ...BLUEPRINTS[kind], urlId: `${kind}-${++this.#made}` }))
    const config = readConfig(this.server.environment())
    // Opened here, as what Vite has loaded can import no driver later.
    const db = await openDatabase(config)
    const invites = await makeStores(config, db, blueprints).finally(() => db.close())
    for (const [index, kind] of kinds.entries())
      this.#spare.push({ kind, id: blueprints[index]!.urlId, invite: invites[index]! })
  }
}

/** Through Vite, because it imports the regions' CSV files. */
async function loadInstaller() {
  const file = resolve('tests/browser/support/make-stores.ts')
  return (await runnerImport<typeof Installer>(file, { resolve: { noExternal: ['idn-area-data'] } })).module
}
