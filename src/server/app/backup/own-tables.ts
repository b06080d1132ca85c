import { type Db, rowsOf } from '../../platform/db/database.ts'
import { readMigrations } from '../../platform/db/migrate.ts'

export interface Column {
  name: string
  type: string
  /** The sequence behind an identity column. */
  sequence: string | null
}

export interface Table {
  name: string
  columns: Column[]
}

/** As the database has them now. Only tables that a migration made: the schema may hold somebody else's too. */
export function ownTables(db: Db): Promise<Table[]> {
  const script = readMigrations()
    .flatMap(({ sql }) => sql)
    .join('\n')
  const names = [...script.matchAll(/(?:CREATE TABLE|RENAME TO) "(\w+)"/g)].map(([, name]) => name)
  return rowsOf(
    db,
    `select relname as name, json_agg(json_build_object(
       'name', attname,
       'type', format_type(atttypid, atttypmod),
       'sequence', pg_get_serial_sequence(quote_ident(relname), attname)
     ) order by attnum) as columns
     from pg_class join pg_attribute on attrelid = pg_class.oid
     where relnamespace = current_schema()::regnamespace and relkind = 'r' and relname = any($1::text[])
       and attnum > 0 and not attisdropped and attgenerated = ''
     group by relname order by relname`,
    [names],
  )
}
