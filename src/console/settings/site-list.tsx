import { type ReactNode, useState } from 'react'
import { addSite, removeSite, type SiteKind, type WireSites } from '../../contract/console/settings.ts'
import { Button, IconButton } from '../../ui/button.tsx'
import { TextField } from '../../ui/field.tsx'
import { Form, Muted } from '../../ui/page.tsx'
import { Row, RowList } from '../../ui/row.tsx'
import { Tag } from '../../ui/tag.tsx'
import { useAction } from '../../ui/use-action.ts'
import { useTools } from '../context.ts'
import { Failure } from '../kit/failure.tsx'
import { DomainClaim } from './domain-claim.tsx'

interface SiteListProps {
  kind: SiteKind
  sites: WireSites
  onChange: (sites: WireSites) => void
}

export function SiteList({ kind, sites, onChange }: SiteListProps): ReactNode {
  const { t, call, describe, askFirst, alerts } = useTools()
  const [typed, setTyped] = useState('')
  const params = { kind }
  const titleOf = (address: string): string => (address === '*' ? t('sites.any') : address)

  const adding = useAction(async () => {
    const { data, added } = await call(addSite, { params, body: { address: typed } })
    onChange(data)
    setTyped('')
    alerts.success(t('sites.added', { address: titleOf(added) }))
  })
  const removing = useAction(async (address: string) => {
    const title = t('sites.remove_title', { address: titleOf(address) })
    const body = t(sites[kind].includes(address) ? 'sites.remove_body' : 'sites.claim.remove_body')
    if (await askFirst({ title, body, yes: t('sites.remove_yes') }))
      onChange((await call(removeSite, { params, query: { address } })).data)
  })
  const fault = typed.trim() === '' ? t('field.required') : describe(adding.error)
  const claims = kind === 'domains' ? sites.domain_claims : []

  const rowOf = (address: string, state?: ReactNode): ReactNode => (
    <Row
      title={titleOf(address)}
      after={
        <IconButton
          icon="trash"
          label={t('sites.remove', { address: titleOf(address) })}
          onClick={() => removing.run(address)}
        />
      }
    >
      {state && <span>{state}</span>}
    </Row>
  )

  return (
    <>
      <Muted>{t(`sites.${kind}.intro`, { server: new URL(sites.server_url).hostname })}</Muted>
      {sites[kind].length + claims.length > 0 && (
        <RowList>
          {sites[kind].map((address) => (
            <li key={address}>
              {rowOf(address, kind === 'domains' && <Tag tone="success">{t('sites.domains.served')}</Tag>)}
            </li>
          ))}
          {claims.map((claim) => (
            <li key={claim.domain}>
              {rowOf(claim.domain, <Tag tone="warning">{t('sites.domains.waiting')}</Tag>)}
              <DomainClaim claim={claim} onChange={onChange} />
            </li>
          ))}
        </RowList>
      )}
      <Failure error={removing.error} />
      <Form onSubmit={() => adding.run()}>
        <TextField
          label={t(`sites.${kind}.field`)}
          hint={t(`sites.${kind}.hint`)}
          error={adding.error ? fault : undefined}
          inputMode="url"
          autoCapitalize="none"
          spellCheck={false}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Button type="submit" variant="secondary" icon="plus" busy={adding.busy}>
          {t(`sites.${kind}.add`)}
        </Button>
      </Form>
    </>
  )
}
