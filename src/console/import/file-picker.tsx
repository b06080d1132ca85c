import type { ReactNode } from 'react'
import { classes } from '../../ui/classes.ts'
import { Icon } from '../../ui/icon.tsx'
import { Card, Muted } from '../../ui/page.tsx'
import { useTools } from '../context.ts'
import styles from './import-export.module.css'

const UPLOAD = 'M12 15V4M7.5 8L12 3.5 16.5 8M4.5 19.5h15'

interface FilePickerProps {
  name: string | undefined
  disabled: boolean | undefined
  onPick: (file: File) => void
}

/** The input covers the whole box, so a file can also be dropped on it. */
export function FilePicker({ name, disabled, onPick }: FilePickerProps): ReactNode {
  const { t } = useTools()
  const label = t(name ? 'import.choose_another' : 'import.choose')
  const box = (
    <label className={classes(styles.picker, name && styles.picked)}>
      <Icon name={UPLOAD} />
      <strong>{name ?? label}</strong>
      <small>{name ? label : t('import.limits')}</small>
      <input
        type="file"
        aria-label={label}
        accept=".csv,.tsv,.txt,.xlsx,text/csv,text/comma-separated-values"
        disabled={disabled}
        onChange={({ target }) => {
          if (target.files?.[0]) onPick(target.files[0])
          target.value = ''
        }}
      />
    </label>
  )
  return (
    <Card title={t('import.title')}>
      {!name && <Muted>{t('import.intro')}</Muted>}
      {box}
    </Card>
  )
}
