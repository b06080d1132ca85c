import type { Config } from '../../modules/services.ts'
import { buildApp } from '../app.ts'
import { startJobs } from '../jobs.ts'
import { drain, listen, localUrl, stopRequested } from './listen.ts'
import { warnOfSetup } from './setup-warnings.ts'
import { withServices } from './with-services.ts'

export function serve(config: Config): Promise<void> {
  return withServices(config, 'info', async (services) => {
    await warnOfSetup(services)
    const app = await buildApp(services)
    try {
      const stopped = stopRequested()
      const port = await listen(app, config.host, config.port)
      await startJobs(services)
      console.log(`Etalase is serving at ${config.publicUrl ?? localUrl(config.host, port)}`)
      await stopped
    } finally {
      await drain(app)
    }
  })
}
