import type { ServerConfig } from '../platform/config.ts'
import type { Tx } from '../platform/db/database.ts'
import type { Platform } from '../platform/platform.ts'
import type { ProviderSettings } from '../providers/settings.ts'

export type Config = ServerConfig & ProviderSettings

/** What the modules share. Nothing else in the server holds state. */
export interface Services extends Platform {
  config: Config
  subscribers: Subscribers
}

/** What a module tells later ones, by name. Each adds its own with `declare module`. */
export interface Events {}

export type Subscribers = {
  [Name in keyof Events]: ((tx: Tx, services: Services, event: Events[Name]) => Promise<void>)[]
}

/** Subscribers take turns in the caller's transaction, so one that fails undoes the change. Slow work is a job. */
export async function publish<Name extends keyof Events>(
  tx: Tx,
  services: Services,
  name: Name,
  event: Events[Name],
): Promise<void> {
  for (const subscriber of services.subscribers[name]) await subscriber(tx, services, event)
}
