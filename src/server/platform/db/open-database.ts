import type { ServerConfig } from '../config.ts'
import type { Database } from './database.ts'

/** Loads only the driver that is used. */
export async function openDatabase({ databaseUrl, dataFolder }: ServerConfig): Promise<Database> {
  return databaseUrl
    ? (await import('./postgres.ts')).openPostgres(databaseUrl)
    : (await import('./embedded.ts')).openEmbedded(dataFolder)
}
