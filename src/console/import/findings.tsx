import { type ReactNode, useState } from 'react'
import { type ImportReport, SEVERITIES } from '../../contract/console/catalog-files.ts'
import { Button } from '../../ui/button.tsx'
import { classes } from '../../ui/classes.ts'
import { toneClass } from '../../ui/tag.tsx'
import { useTools } from '../context.ts'
import styles from './import-export.module.css'

const TONES = { error: 'danger', warning: 'warning', note: 'neutral' } as const
const FIRST_FINDINGS = 5

export function Findings({ report }: { report: ImportReport }): ReactNode {
  const { t } = useTools()
  const [isWhole, setWhole] = useState(false)
  return SEVERITIES.map((severity) => {
    const own = report.findings.filter((finding) => finding.severity === severity)
    if (own.length === 0) return null
    return (
      <div key={severity} className={classes(styles.findings, toneClass(TONES[severity]))}>
        <h3>
          <span role={severity === 'error' ? 'alert' : undefined}>{t(`import.findings.${severity}`)}</span>
        </h3>
        <ul>
          {(isWhole ? own : own.slice(0, FIRST_FINDINGS)).map(({ message }, index) => (
            <li key={index}>{message}</li>
          ))}
        </ul>
        {own.length > FIRST_FINDINGS && (
          <Button variant="secondary" onClick={() => setWhole(!isWhole)}>
            {t(isWhole ? 'import.show_fewer' : 'import.show_more')}
          </Button>
        )}
      </div>
    )
  })
}
