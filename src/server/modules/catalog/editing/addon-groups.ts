import { and, eq, notInArray, sql } from 'drizzle-orm'
import type {
  AddonGroupBody,
  WireAddonGroupRow,
  WireEditedAddonGroup,
} from '../../../../contract/console/addon-groups.ts'
import { toMajor } from '../../../../domain/money.ts'
import { type Db, onlyRow } from '../../../platform/db/database.ts'
import { groupBy } from '../../../platform/group-by.ts'
import { versioned } from '../../../platform/http/versions.ts'
import { addonGroups, addonOffers, addons, productAddonGroups } from '../tables.ts'
import { checkedOffers, found, refuse, requireFreeName, requireMembers } from './checks.ts'
import type { Edit } from './edit.ts'
import { replaceOffers } from './offers.ts'
import { withUnshownOutlets } from './unshown-outlets.ts'

export function addonGroupRows(db: Db, storeId: number): Promise<WireAddonGroupRow[]> {
  return db
    .select({
      id: addonGroups.id,
      name: addonGroups.name,
      addon_names: sql<
        string[]
      >`array(select name from ${addons} where group_id = addon_groups.id order by position)`,
      product_count: sql<number>`(select count(*)::integer from ${productAddonGroups} where group_id = addon_groups.id)`,
    })
    .from(addonGroups)
    .where(eq(addonGroups.storeId, storeId))
    .orderBy(sql`lower(${addonGroups.name})`, addonGroups.id)
}

export async function editedAddonGroup(
  db: Db,
  store: Edit['store'],
  id: number,
): Promise<WireEditedAddonGroup> {
  const [row] = await db
    .select()
    .from(addonGroups)
    .where(and(eq(addonGroups.storeId, store.id), eq(addonGroups.id, id)))
  const group = found('addonGroup', row)
  const rows = await db
    .select({ addon: addons, offer: addonOffers })
    .from(addons)
    .leftJoin(addonOffers, eq(addonOffers.addonId, addons.id))
    .where(eq(addons.groupId, id))
    .orderBy(addons.position, addons.id, addonOffers.outletId)
  return versioned({
    id,
    name: group.name,
    min_choices: group.minChoices,
    max_choices: group.maxChoices,
    addons: [...groupBy(rows, (each) => each.addon.id).values()].map((own) => ({
      id: own[0].addon.id,
      name: own[0].addon.name,
      offers: own.flatMap(({ offer }) =>
        offer ? { outlet_id: offer.outletId, price: toMajor(offer.price, store.currency) } : [],
      ),
    })),
  })
}

/** Creates it unless `stored` is given. Returns its id. */
export async function saveAddonGroup(
  edit: Edit,
  sent: AddonGroupBody,
  stored?: WireEditedAddonGroup,
): Promise<number> {
  const { tx, store } = edit
  const body = {
    ...sent,
    addons: withUnshownOutlets(edit, sent.shown_outlet_ids, sent.addons, stored?.addons),
  }
  requireMeetable(body)
  requireMembers('addons', 'addon', body.addons, stored?.addons ?? [])
  if (body.name !== stored?.name) {
    const all = await addonGroupRows(tx, store.id)
    requireFreeName(
      'addonGroup',
      body.name,
      all.filter((other) => other.id !== stored?.id),
    )
  }
  const columns = {
    storeId: store.id,
    name: body.name,
    minChoices: body.min_choices,
    maxChoices: body.max_choices,
  }
  const { id: groupId } = onlyRow(
    stored
      ? await tx.update(addonGroups).set(columns).where(eq(addonGroups.id, stored.id)).returning()
      : await tx.insert(addonGroups).values(columns).returning(),
  )
  const kept = body.addons.flatMap((addon) => addon.id ?? [])
  await tx.delete(addons).where(and(eq(addons.groupId, groupId), notInArray(addons.id, kept)))
  for (const [position, { id, name, offers }] of body.addons.entries()) {
    const row = { groupId, name, position }
    const addon = onlyRow(
      id
        ? await tx.update(addons).set(row).where(eq(addons.id, id)).returning()
        : await tx.insert(addons).values(row).returning(),
    )
    await replaceOffers(tx, 'addon', addon.id, checkedOffers(edit, `addons.${position}.offers`, offers))
  }
  return groupId
}

function requireMeetable({ min_choices: min, max_choices: max, addons: { length } }: AddonGroupBody): void {
  if (min > length) {
    throw refuse('min_choices', {
      en: `Shoppers cannot choose at least ${min} from a list of ${length}.`,
      id: `Pembeli tidak bisa memilih minimal ${min} dari ${length} pilihan.`,
    })
  }
  if (max > 0 && max < min) {
    throw refuse('max_choices', {
      en: 'The maximum is below the minimum.',
      id: 'Jumlah maksimal lebih kecil dari minimalnya.',
    })
  }
}
