import { type ReactNode, useRef, useState } from 'react'
import {
  assignCustomerType,
  type CustomerDetail,
  listCustomerTypes,
} from '../../contract/console/customers.ts'
import { useAction } from '../../ui/use-action.ts'
import { useTools } from '../context.ts'
import { Loaded } from '../kit/loaded.tsx'
import { RecordSelect } from '../kit/record-select.tsx'
import { type Remote, useRemote } from '../use-remote.ts'

export interface CustomerProps {
  customer: CustomerDetail
  remote: Remote<CustomerDetail>
}

/** Saves as soon as a type is chosen. */
export function TypeField({ customer, remote }: CustomerProps): ReactNode {
  const { t, call, describe, alerts } = useTools()
  const types = useRemote(async () => (await call(listCustomerTypes, {})).data)
  const [chosen, setChosen] = useState<number | null>(null)
  const latest = useRef<number | null>(null)

  const saving = useAction(async () => {
    try {
      let saved = customer
      // The arrow keys choose each type that they pass, faster than it can be saved.
      while (saved.type_id !== latest.current) {
        const body = { type_id: latest.current, version: saved.version }
        saved = (await call(assignCustomerType, { params: { id: customer.id }, body })).data
      }
      remote.set(saved)
      alerts.success(t('common.saved'))
    } catch (error) {
      remote.reload()
      throw error
    }
  })

  return (
    <Loaded remote={types}>
      {(all) => (
        <RecordSelect
          label={t('customers.type')}
          noneLabel={t('customers.no_type')}
          error={saving.error ? describe(saving.error) : undefined}
          records={all}
          value={saving.busy ? chosen : customer.type_id}
          onChange={(id) => {
            latest.current = id
            setChosen(id)
            saving.run()
          }}
        />
      )}
    </Loaded>
  )
}
