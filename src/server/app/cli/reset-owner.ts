import { LINK_DAYS } from '../../../contract/console/team.ts'
import { normalizeEmail } from '../../../domain/email.ts'
import { resetPassword, teamOf } from '../../modules/identity/index.ts'
import type { Config } from '../../modules/services.ts'
import { SetupError } from '../../platform/setup-error.ts'
import { localUrl } from './listen.ts'
import { withStore } from './with-services.ts'

export interface ResetOwnerOptions {
  store: string
  email?: string
}

export function resetOwner(config: Config, { store: urlId, email }: ResetOwnerOptions): Promise<void> {
  return withStore(config, urlId, async ({ db, clock }, store) => {
    const owners = (await teamOf(db, store.id)).filter(({ role }) => role === 'owner')
    if (owners.length === 0) {
      throw new SetupError(
        `"${urlId}" has no owner yet. Run "etalase init --id ${urlId}" for a sign-up link.`,
      )
    }
    const [owner, another] = owners.filter(
      (each) => email === undefined || each.email === normalizeEmail(email),
    )
    if (!owner || another) {
      const emails = owners.map((each) => each.email).join(', ')
      throw new SetupError(`Name one of the owners of "${urlId}" with --email: ${emails}.`)
    }
    const token = await db.transact((tx) =>
      resetPassword(tx, { name: 'etalase reset-owner', store }, owner, clock()),
    )

    console.log(`The password and logins of ${owner.email} have ended.

With the server running, open this link to choose a new password. It works once, for ${LINK_DAYS} days.

  ${config.publicUrl ?? localUrl(config.host, config.port)}/console/#password=${token}`)
  })
}
