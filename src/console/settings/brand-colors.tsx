import { type ReactNode, useEffect } from 'react'
import { HEX_COLOR, type WireSettings } from '../../contract/console/settings.ts'
import { photoUrl } from '../../domain/catalog/catalog.ts'
import { buttonClass } from '../../ui/button.tsx'
import { TextField } from '../../ui/field.tsx'
import { Muted } from '../../ui/page.tsx'
import { Tag } from '../../ui/tag.tsx'
import { brandCss, Theme, useKit } from '../../ui/theme.tsx'
import { useTools } from '../context.ts'
import { adoptStyles } from '../kit/adopt-styles.ts'
import { photoOf } from '../kit/photos-field.tsx'
import styles from './brand-colors.module.css'

interface ColorFieldProps {
  label: string
  error: string | undefined
  value: string
  onChange: (color: string) => void
}

export function ColorField({ onChange, ...field }: ColorFieldProps): ReactNode {
  const { t } = useTools()
  return (
    <TextField
      {...field}
      autoCapitalize="characters"
      spellCheck={false}
      onChange={(event) => onChange(`#${event.target.value.replace(/[#\s]/g, '').toUpperCase()}`)}
      before={
        <input
          type="color"
          className={styles.swatch}
          aria-label={t('settings.pick_color', field)}
          value={HEX_COLOR.test(field.value) ? field.value.toLowerCase() : '#000000'}
          onChange={(event) => onChange(event.target.value.toUpperCase())}
        />
      }
    />
  )
}

/** The shop's own parts in the colours being chosen, so it shows the shades that shoppers would get. */
export function BrandPreview({ settings }: { settings: WireSettings }): ReactNode {
  const { t, locale } = useTools()
  const kit = useKit()
  const { name, logo, primary_color: primaryColor, accent_color: accentColor } = settings
  const css = brandCss(`.${styles.samples}`, { primaryColor, accentColor })
  useEffect(() => adoptStyles(css), [css])

  return (
    <>
      <div className={styles.samples} aria-hidden="true">
        {(['light', 'dark'] as const).map((theme) => (
          <Theme key={theme} theme={theme} lang={locale} kit={kit}>
            <div className={styles.sample}>
              <p>
                {logo && <img src={photoUrl(photoOf(logo), 160)} alt="" />}
                <strong>{name}</strong>
                <Tag tone="accent">{t('catalog.special_new_release')}</Tag>
              </p>
              <span className={buttonClass('primary')}>{t('settings.sample_button')}</span>
            </div>
          </Theme>
        ))}
      </div>
      <Muted small>{t('settings.shades')}</Muted>
    </>
  )
}
