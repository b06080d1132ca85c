import { type ReactNode, useState } from 'react'
import { listActivity, listActors, type WireAction } from '../../contract/console/activity.ts'
import { Heading } from '../../ui/page.tsx'
import { RowList } from '../../ui/row.tsx'
import { StateMessage } from '../../ui/state-message.tsx'
import { useTools } from '../context.ts'
import { Loaded } from '../kit/loaded.tsx'
import { Pager } from '../kit/pager.tsx'
import { RecordSelect } from '../kit/record-select.tsx'
import { SectionPage } from '../kit/section-page.tsx'
import { useRemote } from '../use-remote.ts'
import styles from './activity.module.css'

export function Activity(): ReactNode {
  const { t, call, locale } = useTools()
  const [query, setQuery] = useState<{ page: number; staff_id?: number }>({ page: 1 })
  const log = useRemote(() => call(listActivity, { query }), JSON.stringify([query, locale]), {
    keepsRows: true,
  })
  const people = useRemote(async () => (await call(listActors, {})).data).data ?? []

  return (
    <SectionPage title={t('nav.activity')}>
      <RecordSelect
        label={t('activity.person')}
        noneLabel={t('activity.everybody')}
        records={people}
        value={query.staff_id ?? null}
        onChange={(id) => setQuery({ page: 1, staff_id: id ?? undefined })}
      />
      <Loaded remote={log}>
        {({ data, meta }) => (
          <>
            {meta.total === 0 && (
              <StateMessage icon="clock" title={t('activity.empty')} body={t('activity.empty_body')} />
            )}
            {[...new Set(data.map(({ fdate }) => fdate))].map((date) => (
              <Day key={date} date={date} actions={data.filter(({ fdate }) => fdate === date)} />
            ))}
            <Pager meta={meta} onPage={(page) => setQuery({ ...query, page })} />
          </>
        )}
      </Loaded>
    </SectionPage>
  )
}

function Day({ date, actions }: { date: string; actions: WireAction[] }): ReactNode {
  return (
    <section>
      <Heading>{date}</Heading>
      <RowList>
        {actions.map(({ id, deed: action, staff_name: name, at, ftime }) => (
          <li key={id} className={styles.action}>
            <p>{action}</p>
            <small>
              {name} · <time dateTime={at}>{ftime}</time>
            </small>
          </li>
        ))}
      </RowList>
    </section>
  )
}
