import { Struct } from 'superstruct'

/** What a browser makes of a code that its server has learnt since the page was loaded. */
export class UnknownCode {
  readonly code: string

  constructor(code: string) {
    this.code = code
  }
}

/**
 * For a list of codes in a reply, so that a new one does not break the pages that are open. Only coercion makes an
 * `UnknownCode`: a plain check, as in the server's tests and the OpenAPI document, still holds to the list.
 */
export function orUnknown<Code, List>(list: Struct<Code, List>): Struct<Code | UnknownCode, List> {
  return new Struct({
    type: list.type,
    schema: list.schema,
    coercer: (value) =>
      ['string', 'number'].includes(typeof value) && !list.is(value) ? new UnknownCode(String(value)) : value,
    validator: (value, context) => value instanceof UnknownCode || list.validator(value, context),
  })
}

export function known<Code>(code: Code | UnknownCode): Code | null {
  return code instanceof UnknownCode ? null : code
}

export function withKnownCodes<Row extends { code: unknown }>(
  rows: Row[],
): (Row & { code: Exclude<Row['code'], UnknownCode> })[] {
  return rows.filter(
    (row): row is Row & { code: Exclude<Row['code'], UnknownCode> } => known(row.code) !== null,
  )
}
