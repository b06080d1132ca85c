import { type ReactNode, useRef } from 'react'
import { type Locale, LOCALES } from '../../domain/locale.ts'
import { TRACKING_TEMPLATE, trackingVariables } from '../../domain/orders/tracking-template.ts'
import { Button } from '../../ui/button.tsx'
import { TextArea } from '../../ui/field.tsx'
import { COPY } from '../../ui/glyphs.ts'
import { ButtonRow, Card, Muted, Stack } from '../../ui/page.tsx'
import { useShift, useTools } from '../context.ts'
import { CopyField, useCopy } from '../kit/copy-field.tsx'
import type { Provider } from './providers.ts'

/** What to submit in WhatsApp Manager, so that Meta approves it and our messages fit it. */
export function WhatsappTemplates({ fields }: Pick<Provider, 'fields'>): ReactNode {
  const { t, locale } = useTools()
  const { store } = useShift().staff
  const samples = trackingVariables('KT-4821', `${location.origin}/s/${store.url_id}`, 'Xk3p9QwLm2')
  return (
    <>
      <Card title={fields.template?.label[locale]}>
        <Muted small>{t('whatsapp.code_steps')}</Muted>
      </Card>
      <Card title={fields.tracking_template?.label[locale]}>
        <Muted small>{t('whatsapp.tracking_steps')}</Muted>
        {LOCALES.map((language) => (
          <TemplateBody key={language} language={language} />
        ))}
        {samples.map((text, index) => (
          <CopyField key={text} label={t('whatsapp.sample', { number: index + 1 })} text={text} />
        ))}
        <Muted small>{t('whatsapp.tracking_rules')}</Muted>
      </Card>
    </>
  )
}

function TemplateBody({ language }: { language: Locale }): ReactNode {
  const { t } = useTools()
  const copy = useCopy()
  const field = useRef<HTMLTextAreaElement>(null)
  const text = TRACKING_TEMPLATE[language]
  return (
    <Stack tight>
      <TextArea
        ref={field}
        label={t(`whatsapp.body_${language}`)}
        lang={language}
        rows={4}
        value={text}
        readOnly
      />
      <ButtonRow>
        <Button variant="secondary" icon={COPY} onClick={() => void copy(text, field.current)}>
          {t(`whatsapp.copy_${language}`)}
        </Button>
      </ButtonRow>
    </Stack>
  )
}
