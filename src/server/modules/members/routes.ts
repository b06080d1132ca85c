import { Api } from '../identity/index.ts'
import type { Services } from '../services.ts'
import { loginRoutes } from './login-routes.ts'
import { credentialRoutes } from './profile/credential-routes.ts'
import { profileRoutes } from './profile/routes.ts'
import { recoveryRoutes } from './recovery-routes.ts'
import { registrationRoutes } from './registration-routes.ts'

export function memberRoutes(api: Api, services: Services): void {
  loginRoutes(api, services)
  registrationRoutes(api, services)
  recoveryRoutes(api, services)
  credentialRoutes(api, services)
  profileRoutes(api, services)
}
