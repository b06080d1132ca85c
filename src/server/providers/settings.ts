import type { CourierSettings } from './couriers/settings.ts'
import type { MapsConfig } from './maps/maps-config.ts'
import type { CodeProviderSettings } from './otp/code-sender.ts'
import type { PaymentSettings } from './payments/settings.ts'
import type { RealtimeSettings } from '../platform/realtime/settings.ts'
import type { PushSettings } from './web-push/settings.ts'

/** Where each provider is reached, and how long it may take. Tests point these at stand-ins. */
export interface ProviderSettings {
  maps: MapsConfig
  codeProviders: CodeProviderSettings
  couriers: CourierSettings
  payments: PaymentSettings
  push: PushSettings
  realtime: RealtimeSettings
}
