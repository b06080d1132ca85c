// Who is calling: staff, customers, one-time codes, and the activity log.
export { recordActivity, type StaffActor } from './activity/record.ts'
export { Api } from './api.ts'
export { discardCodes, discardCustomers, forgetExpiredCredentials } from './clean-up.ts'
export {
  checkCode,
  CODE_IS_RIGHT,
  codeInvalid,
  type CodeUse,
  type Guess,
  spendCode,
  type StoredCode,
  voidCodesOf,
} from './codes/codes.ts'
export { sendCode, sendCodeDiscreetly } from './codes/send-code.ts'
export { codeSenders } from './codes/senders.ts'
export { toWireStaff } from './console/wire-staff.ts'
export { issueVisitorToken } from './customers/authenticate.ts'
export { addCustomerType, requireCustomerType } from './customers/customer-types.ts'
export {
  addCustomer,
  countCustomers,
  createGuest,
  type Customer,
  customerIdsOf,
  customerNames,
  deleteCustomer,
  lockCustomer,
  lockCustomers,
  requirePhone,
  updateCustomer,
} from './customers/customers.ts'
export type { DeletedCustomerType, DeletedMember } from './customers/events.ts'
export {
  type CustomerLogin,
  endLogin,
  endLoginsOf,
  refreshLogin,
  startLogin,
  type Tokens,
} from './customers/logins.ts'
export {
  asTaken,
  findMember,
  type Identity,
  isMember,
  requireEmail,
  requireFree,
} from './customers/members.ts'
export type { Once } from './idempotency/apply-once.ts'
export { addApiKey, type ApiKey, apiKeysOf, removeApiKey } from './keys/api-keys.ts'
export { identityRoutes } from './routes.ts'
export { installStaff, lockIfPasswordStands, requireStaffEmail } from './staff/accounts.ts'
export { announceAccess, readAccessChange } from './staff/announce-access.ts'
export { createFirstOwner, hasOwner, inviteOwner } from './staff/invites.ts'
export {
  loginHashOf,
  outletIdsOf,
  requireTheirOutlet,
  signedInStaff,
  signIn,
  type StaffMember,
} from './staff/logins.ts'
export { lockStaffLogin, loginHashesAt, loginsAtOutlet } from './staff/outlet-logins.ts'
export { changeWhereMoneyGoes, type LoggedChange, requireOwnPassword } from './staff/password-guard.ts'
export { resetPassword } from './staff/password-links.ts'
export { accountsWithPassword, openedBy } from './staff/passwords.ts'
export { postsAt } from './staff/same-login.ts'
export { teamOf } from './staff/team.ts'
export { reserveForTracking } from './whatsapp/allowance.ts'
