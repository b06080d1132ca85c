import type { ReactNode } from 'react'
import { exportCatalog } from '../../contract/console/catalog-files.ts'
import { Button } from '../../ui/button.tsx'
import { DOWNLOAD } from '../../ui/glyphs.ts'
import { Card, Muted } from '../../ui/page.tsx'
import { useAction } from '../../ui/use-action.ts'
import { useTools } from '../context.ts'
import { Failure } from '../kit/failure.tsx'
import { saveCsv } from '../kit/save-csv.ts'

export function ExportCard(): ReactNode {
  const { t, call } = useTools()
  const download = useAction(async () => {
    const { data } = await call(exportCatalog, {})
    saveCsv(data.file_name, data.csv)
  })
  return (
    <Card title={t('import.export_title')}>
      <Muted>{t('import.export_intro')}</Muted>
      <Failure error={download.error} />
      <Button variant="secondary" icon={DOWNLOAD} busy={download.busy} onClick={() => download.run()}>
        {t('import.export')}
      </Button>
    </Card>
  )
}
