import { DemoServer } from './demo-server.ts'
import { bundleInstaller } from './installer.ts'

/** Seeding takes far longer than starting, so it is done once, and each server starts from a copy. */
export default async function seedDemo() {
  const server = await DemoServer.createEmpty()
  await Promise.all([server.start(), bundleInstaller()])
  await server.stop()
  const { DATABASE_URL, ETALASE_DATA } = server.environment()
  process.env.SEEDED_DEMO = DATABASE_URL ?? ETALASE_DATA
  return () => server.dispose()
}
