// Runs the API tests on a throwaway PostgreSQL cluster, where transactions really race, and the tests of real
// server processes, which start clusters of their own.
import { findPostgres, startThrowawayPostgres } from './postgres.mjs'
import { giveUp, succeeds } from './programs.mjs'

const programs =
  findPostgres() ?? giveUp("PostgreSQL's server is not installed. On Debian: apt-get install postgresql")
const env = { ...process.env, TEST_DATABASE_URL: await startThrowawayPostgres(programs) }
const args = ['node_modules/vitest/vitest.mjs', 'run', '--mode=postgres', ...process.argv.slice(2)]
process.exitCode = succeeds(process.execPath, args, { env }) ? 0 : 1
