import {
  array,
  boolean,
  enums,
  type Infer,
  integer,
  nullable,
  optional,
  size,
  string,
  type,
} from 'superstruct'
import {
  MAX_NAME_LENGTH,
  MAX_NOTE_LENGTH,
  MAX_PASSWORD_LENGTH,
  MIN_PASSWORD_LENGTH,
} from '../../domain/limits.ts'
import { MAX_CHANGES } from '../../domain/orders/change.ts'
import { boardSummary, stepId, WireCard } from './board.ts'
import { WireChatTemplates } from './chat.ts'
import { ROLES } from '../../domain/roles.ts'
import { COLLECTION_METHODS } from '../../domain/payments/direct-payment.ts'
import type { Endpoint } from '../endpoint.ts'
import { amount, between, idParam, one, text } from '../fields.ts'
import { WireOrder } from '../shop/orders.ts'
import { WireStore } from '../shop/store.ts'

/** Every console call carries it. Another origin cannot add a header without a preflight, which is never granted. */
export const CONSOLE_HEADER = 'x-etalase-console'

/** The store that a page shows. If the login has since moved to another, the call is refused with `LOGIN_REQUIRED`. */
export const STORE_HEADER = 'x-etalase-store'

export const WireStaff = type({
  id: integer(),
  name: string(),
  email: string(),
  role: enums(ROLES),
  store: WireStore,
  /** The outlets whose orders they see: all of them for an owner. */
  outlets: array(type({ id: integer(), url_id: string(), name: string(), retired: boolean() })),
  chat_templates: WireChatTemplates,
  has_points: boolean(),
  /** Calls about the store are then refused with `STORE_SUSPENDED`. */
  is_suspended: boolean(),
  /** The server has other stores, whoever they belong to. */
  shares_server: boolean(),
  /** This login goes between the person's stores without a password. */
  on_own_device: boolean(),
})
export type WireStaff = Infer<typeof WireStaff>

export const typedEmail = text(3, 254)
export const typedPassword = size(string(), 1, MAX_PASSWORD_LENGTH)
export const newPassword = size(string(), MIN_PASSWORD_LENGTH, MAX_PASSWORD_LENGTH)

export const WireMyStore = type({ url_id: string(), name: string(), role: enums(ROLES) })
export type WireMyStore = Infer<typeof WireMyStore>

/** Sets the login cookie. Of the `stores` that the password opens, it enters the one that is named, or else the first. */
export const staffLogin = {
  method: 'POST',
  path: '/login',
  access: 'public',
  body: type({ email: typedEmail, password: typedPassword, store: optional(text(1, 64)) }),
  reply: type({ data: WireStaff, stores: array(WireMyStore) }),
} satisfies Endpoint

/** Spends the token of an owner's one-time link, `/console/#invite={token}`, and sets the login cookie. */
export const acceptInvite = {
  method: 'POST',
  path: '/signup',
  access: 'public',
  body: type({
    token: text(1, 100),
    name: text(1, MAX_NAME_LENGTH),
    email: typedEmail,
    password: newPassword,
  }),
  reply: one(WireStaff),
} satisfies Endpoint

export const staffLogout = {
  method: 'POST',
  path: '/logout',
  access: 'public',
  reply: type({}),
} satisfies Endpoint

/** Null when nobody is signed in. */
export const getStaff = {
  method: 'GET',
  path: '/me',
  access: 'public',
  reply: one(nullable(WireStaff)),
} satisfies Endpoint

/** The newest 30 of each lane under way, oldest first, then the 20 most lately handed over or cancelled, newest first. */
export const getBoard = {
  method: 'GET',
  path: '/orders',
  access: 'staff',
  query: type({ url_id: optional(text(1, 64)) }),
  reply: type({ data: array(WireCard), ...boardSummary }),
} satisfies Endpoint

export const StaffEvent = enums(['accept', 'reject', 'ready', 'dispatch', 'hand_over', 'complete', 'cancel'])
export type StaffEvent = Infer<typeof StaffEvent>

/** `cancel` needs a reason. `restock` returns units that were already deducted. */
export const moveOrder = {
  method: 'POST',
  path: '/orders/:id/events',
  access: 'staff',
  params: idParam,
  body: type({
    event: StaffEvent,
    reason: optional(text(0, MAX_NOTE_LENGTH)),
    restock: optional(boolean()),
    /** On rejecting an unpaid round: its table is empty, so a phone that is not admitted is shut out. */
    nobody_there: optional(boolean()),
    /** On handing over: how much was collected, and how. Any sum but what is due is refused. Without it, all of that in cash. */
    collected: optional(type({ method: enums(COLLECTION_METHODS), amount })),
    /** The `status_mark` that the person saw. In any other state the step is refused. */
    from: optional(text(1, 40)),
    /** The order's `revision` that the person saw, or 0. If it has been changed since, the step is refused. */
    revision: optional(between(0, MAX_CHANGES)),
    /** New for each tap, and the same in its retries. Without it, one's own latest event counts as a retry. */
    step_id: optional(stepId),
    /** Holds the step for a few seconds before it takes effect. Staff see it as taken meanwhile. */
    undoable: optional(boolean()),
  }),
  reply: one(WireOrder),
} satisfies Endpoint
