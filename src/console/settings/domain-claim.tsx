import { type ReactNode, useState } from 'react'
import {
  checkDomain,
  type ProofOutcome,
  type WireDomainClaim,
  type WireSites,
} from '../../contract/console/settings.ts'
import { Button } from '../../ui/button.tsx'
import { Notice } from '../../ui/notice.tsx'
import { Form, Muted } from '../../ui/page.tsx'
import { useAction } from '../../ui/use-action.ts'
import { useTools } from '../context.ts'
import { CopyField } from '../kit/copy-field.tsx'
import { Failure } from '../kit/failure.tsx'
import styles from './domain-claim.module.css'

interface DomainClaimProps {
  claim: WireDomainClaim
  onChange: (sites: WireSites) => void
}

/** The DNS record that proves a domain, and the button that looks for it. */
export function DomainClaim({ claim, onChange }: DomainClaimProps): ReactNode {
  const { t, call, alerts } = useTools()
  const [fault, setFault] = useState<Exclude<ProofOutcome, 'proven'>>()
  const { domain } = claim

  const checking = useAction(async () => {
    setFault(undefined)
    const { data, outcome } = await call(checkDomain, { body: { domain } })
    if (outcome !== 'proven') return setFault(outcome)
    alerts.success(t('sites.claim.proven', { domain }))
    onChange(data)
  })

  return (
    <div className={styles.claim}>
      <Form aria-label={t('sites.claim.title', { domain })} onSubmit={() => checking.run()}>
        <Muted>{t('sites.claim.intro')}</Muted>
        <CopyField label={t('sites.claim.name')} hint={t('sites.claim.name_hint')} text={claim.record_name} />
        <CopyField label={t('sites.claim.value')} text={claim.record_value} />
        <div aria-live="polite">
          {fault && (
            <Notice tone={fault === 'not_found' ? 'info' : 'warning'}>{t(`sites.claim.${fault}`)}</Notice>
          )}
        </div>
        <Failure error={checking.error} />
        <Button type="submit" busy={checking.busy}>
          {t('sites.claim.check')}
        </Button>
      </Form>
    </div>
  )
}
