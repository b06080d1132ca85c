import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setFlagsFromString } from 'node:v8'
import { Command, Option } from 'commander'
import { LOCALES } from '../../../domain/locale.ts'
import type { Config } from '../../modules/services.ts'
import { packageRoot } from '../../platform/paths.ts'
import { SetupError } from '../../platform/setup-error.ts'
import { PROVIDER_IDS } from '../../providers/registry.ts'
import { readConfig } from '../config.ts'
import type { DomainsOptions } from './domains.ts'
import { addHostingCommands } from './hosting-commands.ts'
import type { ImportOptions } from './import.ts'
import type { InitOptions } from './init.ts'
import type { KeysOptions } from './keys.ts'
import { addMerchantCommands } from './merchant-commands.ts'
import type { ResetOwnerOptions } from './reset-owner.ts'
import type { SetOptions } from './set.ts'
import type { UndoOptions } from './undo-import.ts'

const VARIABLES = `
Variables:
  PORT                 port to listen on (4000); the demo also takes the next one
  HOST                 address to listen on (127.0.0.1)
  PUBLIC_URL           the server's address as shoppers reach it
  DATABASE_URL         a PostgreSQL database; without it, data is embedded
  ETALASE_DATA         folder of the embedded database (./.etalase)
  ETALASE_SECRET       signs tokens and encrypts provider keys, which need it
  ETALASE_TRUST_PROXY  reverse proxies to believe, or none (loopback, when HOST is)
  ETALASE_DNS          DNS servers for stores' domains and webhooks (the machine's)
  ETALASE_WEBHOOK_NETWORKS
                       private networks that webhooks may reach (none)
  ETALASE_PHOTON_URL   a Photon server, for place search without a Google key
  ETALASE_TILE_URL     map tiles (OpenStreetMap's)
  ETALASE_LOG          silent, error, warn or info`

// By default V8 lets garbage grow to several times what is in use, which takes a large import past 500 MB.
setFlagsFromString('--heap-growing-percent=30')

const { version } = JSON.parse(readFileSync(join(packageRoot(), 'package.json'), 'utf8')) as {
  version: string
}
const config = (): Config => readConfig(process.env)
const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value]

// Each command loads its own code, so that `--help` does not wait for a database driver.
const program = new Command('etalase')
  .description('An embeddable ordering storefront, with its server and console')
  .version(version)
  .addHelpText('after', VARIABLES)

program
  .command('demo')
  .description('serve the sample store, a sample merchant site and a sample partner page')
  .action(async () => (await import('./demo.ts')).demo(config()))

program
  .command('init')
  .description("create a store and print its owner's one-time sign-up link")
  .option('--name <name>', "the store's name", 'My Store')
  .option('--id <id>', 'its id in addresses and snippets (default: made from the name)')
  .option('--currency <code>', 'its ISO 4217 currency', 'IDR')
  .option('--origin <origin>', 'a site that may embed it, or * for any; repeat for more', collect)
  .option('--domain <domain>', 'a domain that serves its hosted page; repeat for more', collect)
  .action(async (options: InitOptions) => (await import('./init.ts')).init(config(), options))

program
  .command('serve')
  .description('bring the database up to date and serve its stores')
  .action(async () => (await import('./serve.ts')).serve(config()))

program
  .command('reset-owner')
  .description("end an owner's password and logins, and print a one-time link for choosing a new one")
  .requiredOption('--store <id>', "the store's id")
  .option('--email <email>', 'which owner, when the store has several')
  .action(async (options: ResetOwnerOptions) =>
    (await import('./reset-owner.ts')).resetOwner(config(), options),
  )

addMerchantCommands(program, config)

program
  .command('import')
  .description('bring products in from a CSV or XLSX file: all of them, or none if it has an error')
  .argument('<file>', "a till's or web shop's export, one of ours, or a sheet of your own")
  .option('--store <id>', "the store's id (default: the only store)")
  .option('--dry-run', 'change nothing; without --store, only read the file, which needs no database')
  .option('--json', 'print the result as JSON')
  .option('--currency <code>', "the file's currency, for a dry run without a store (default: IDR)")
  .option('--column <heading=field>', 'what a column means, such as "Jual=price"; repeat for more', collect)
  .option(
    '--outlet <[name=]id>',
    "which outlet the file's values, or those it has for one name, are for; '*' for each",
    collect,
  )
  .option('--sheet <name>', 'read only this sheet of a workbook')
  .option('--thousands', 'a price in rupiah like 18 means 18,000')
  .option('--no-thousands', 'such a price is meant as it stands')
  .option(
    '--replace-own-prices',
    'a price for every outlet also replaces those that outlets have of their own',
  )
  .option('--recount', 'also set the counts that were imported before, although the stock has moved since')
  .addOption(new Option('--decimal-mark <mark>', 'settles a number like 1.000').choices(['.', ',']))
  .addOption(new Option('--lang <code>', 'the language of problems').choices(LOCALES).default('en'))
  .action(async (file: string, options: ImportOptions) =>
    (await import('./import.ts')).importFile(config, file, options),
  )

program
  .command('undo-import')
  .description('take an import back, but for what has been changed or ordered since')
  .argument('[number]', "the import's number; without it, the latest imports are listed")
  .option('--store <id>', "the store's id (default: the only store)")
  .option('--dry-run', 'change nothing, and say what would happen')
  .option('--json', 'print the result as JSON')
  .action(async (number: string | undefined, options: UndoOptions) =>
    (await import('./undo-import.ts')).undoImport(config(), number, options),
  )

program
  .command('export')
  .description("write a store's products as a workbook or as CSV, which import reads back")
  .argument('[file]', 'a workbook if it ends in .xlsx, and otherwise CSV (default: CSV on standard output)')
  .option('--store <id>', "the store's id (default: the only store)")
  .action(async (file: string | undefined, { store }: { store?: string }) =>
    (await import('./export.ts')).exportFile(config(), file, store),
  )

program
  .command('keys')
  .description("save a provider's keys from name=value lines on standard input, or list what is set up")
  .argument('[provider]', `one of ${PROVIDER_IDS.join(', ')}`)
  .requiredOption('--store <id>', "the store's id")
  .option('--remove', "remove the provider's keys")
  .action(async (provider: string | undefined, options: KeysOptions) =>
    (await import('./keys.ts')).keys(config(), provider, options),
  )

program
  .command('set')
  .description("change a store's settings, and print them")
  .requiredOption('--store <id>', "the store's id")
  .addOption(
    new Option('--strong-passwords <state>', 'new passwords need both cases, a digit and a symbol').choices([
      'on',
      'off',
    ]),
  )
  .action(async (options: SetOptions) => (await import('./set.ts')).set(config(), options))

program
  .command('domains')
  .description("grant or remove a store's domains, and list them")
  .option('--store <id>', "the store's id (default: the only store)")
  .option('--grant <domain>', 'serve it without proof by DNS; repeat for more', collect)
  .option('--remove <domain>', 'stop serving it; repeat for more', collect)
  .action(async (options: DomainsOptions) => (await import('./domains.ts')).domains(config(), options))

program
  .command('backup')
  .description('write every store and all its data to one file, also while the server runs')
  .argument('<file>', 'where to write it')
  .action(async (file: string) => (await import('./backup.ts')).backup(config(), file))

program
  .command('restore')
  .description('fill an empty database from a backup')
  .argument('<file>', 'a file that `etalase backup` wrote')
  .action(async (file: string) => (await import('./backup.ts')).restore(config(), file))

program
  .command('doctor')
  .description('check that stock, totals, money, vouchers and points add up')
  .action(async () => (await import('./doctor.ts')).doctor(config()))

addHostingCommands(program)

program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof SetupError ? `etalase: ${error.message}` : error)
  process.exitCode = 1
})
