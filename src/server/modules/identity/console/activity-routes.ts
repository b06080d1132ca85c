import { and, desc, eq, isNotNull } from 'drizzle-orm'
import { listActivity, listActors } from '../../../../contract/console/activity.ts'
import { wallClock, zonedTimestamp, zoneLabel } from '../../../../domain/time/zoned-time.ts'
import { pageFrom, pageMeta } from '../../../platform/http/paging.ts'
import { formatDate } from '../../../platform/text/calendar-text.ts'
import type { Services } from '../../services.ts'
import { outletsOf } from '../../stores/index.ts'
import { activity } from '../activity/tables.ts'
import type { Api } from '../api.ts'

const ZONE_WITHOUT_OUTLETS = 'Asia/Jakarta'

export function activityRoutes(api: Api, { db }: Services): void {
  api.console(listActivity, async ({ staff: { store }, query, locale }) => {
    const page = pageFrom(query, 50)
    const where = and(
      eq(activity.storeId, store.id),
      query.staff_id === undefined ? undefined : eq(activity.staffId, query.staff_id),
    )
    const rows = await db
      .select()
      .from(activity)
      .where(where)
      .orderBy(desc(activity.id))
      .limit(page.size)
      .offset(page.offset)
    const [first] = await outletsOf(db, store.id)
    const zone = first?.schedule.timeZone ?? ZONE_WITHOUT_OUTLETS
    const data = rows.map(({ id, staffName, action, at }) => {
      const instant = at.getTime()
      const { date, time } = wallClock(instant, zone)
      return {
        id,
        staff_name: staffName,
        deed: action[locale],
        at: zonedTimestamp(instant, zone),
        fdate: formatDate(date, locale),
        ftime: `${time.slice(0, 5)} ${zoneLabel(instant, zone)}`,
      }
    })
    return { data, meta: pageMeta(page, await db.$count(activity, where)) }
  })

  api.console(listActors, async ({ staff: { store }, locale }) => {
    const rows = await db
      .selectDistinctOn([activity.staffId], { id: activity.staffId, name: activity.staffName })
      .from(activity)
      .where(and(eq(activity.storeId, store.id), isNotNull(activity.staffId)))
      .orderBy(activity.staffId, desc(activity.id))
    const people = rows.flatMap(({ id, name }) => (id === null ? [] : { id, name }))
    return { data: people.toSorted((a, b) => a.name.localeCompare(b.name, locale)) }
  })
}
