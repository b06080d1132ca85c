import { CAFE } from '../../api/support/cafe.ts'
import { onPostgres } from '../../api/support/database.ts'
import { DnsStandIn } from '../../api/support/dns.ts'
import { DemoServer } from './demo-server.ts'
import { loadInstaller } from './installer.ts'

const BLUEPRINTS = { empty: { name: 'Warung Uji' }, cafe: { ...CAFE, allowedOrigins: ['*'] } }

export type StoreKind = keyof typeof BLUEPRINTS

const BATCH = Array.from({ length: 8 }, (): StoreKind[] => ['empty', 'cafe']).flat()

/** The built `etalase serve`, with stores made on demand. An embedded one must stop for that. */
export class SpareStores {
  readonly server: DemoServer
  readonly dns: DnsStandIn
  #spare: { kind: string; id: string; invite: string }[] = []
  #made = 0

  constructor(server: DemoServer, dns: DnsStandIn) {
    this.server = server
    this.dns = dns
  }

  static async start({ isEmbedded = false } = {}) {
    const dns = await new DnsStandIn().start()
    const variables = {
      ETALASE_SECRET: 'a secret for browser tests',
      ETALASE_LOG: 'warn',
      ETALASE_DNS: dns.address,
    }
    const stores = new SpareStores(await DemoServer.createEmpty(variables, isEmbedded), dns)
    // A server with several stores gives out domains only if it knows its own name.
    Object.assign(variables, { PUBLIC_URL: stores.server.shop })
    if (!stores.server.isEmbedded) await stores.server.start('serve')
    return stores
  }

  /** A store that nobody has used, with the token of its owner's one-time link. */
  async take(kind: StoreKind) {
    for (;;) {
      const index = this.#spare.findIndex((store) => store.kind === kind)
      if (index >= 0) return this.#spare.splice(index, 1)[0]!
      // Where every journey is embedded, a batch spares most of them a restart.
      const kinds = onPostgres ? [kind] : BATCH
      await (this.server.isEmbedded ? this.#makeWhileStopped(kinds) : this.#make(kinds))
    }
  }

  async #makeWhileStopped(kinds: StoreKind[]) {
    await this.server.stop()
    await this.#make(kinds)
    await this.server.start('serve')
  }

  async #make(kinds: StoreKind[]) {
    const { makeStores } = await loadInstaller()
    const blueprints = kinds.map((kind) => ({ ...BLUEPRINTS[kind], urlId: `${kind}-${++this.#made}` }))
    const invites = await makeStores(this.server.environment(), blueprints)
    for (const [index, kind] of kinds.entries())
      this.#spare.push({ kind, id: blueprints[index]!.urlId, invite: invites[index]! })
  }
}
