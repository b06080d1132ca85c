import { type ClipboardEvent, type ReactNode, useLayoutEffect, useRef } from 'react'
import { normalizeEmail } from '../../domain/email.ts'
import { Chip } from '../../ui/button.tsx'
import { ChoiceGroup } from '../../ui/choice.tsx'
import { Muted, Stack } from '../../ui/page.tsx'
import { useTools } from '../context.ts'
import { Chips } from '../kit/chips.tsx'
import styles from './outlet-fields.module.css'

/** `execCommand` is the only way to edit that keeps the browser's own undo. */
const run = (command: string, value?: string): void => void document.execCommand(command, false, value)

const FORMATS = {
  bold: () => run('bold'),
  italic: () => run('italic'),
  heading: () => run('formatBlock', document.queryCommandValue('formatBlock') === 'h3' ? 'p' : 'h3'),
  bullets: () => run('insertUnorderedList'),
  numbers: () => run('insertOrderedList'),
}

/** Another page's markup would look as if it were kept, and then be stripped. */
function pastePlainly(event: ClipboardEvent): void {
  event.preventDefault()
  run('insertText', event.clipboardData.getData('text/plain'))
}

const htmlIn = (box: HTMLElement): string => (box.textContent.trim() === '' ? '' : box.innerHTML)

interface RichTextFieldProps {
  label: string
  /** Either sanitised by the server, or as this field last gave it. */
  html: string
  onChange: (html: string) => void
}

export function RichTextField({ label, html, onChange }: RichTextFieldProps): ReactNode {
  const { t, alerts } = useTools()
  const box = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    if (box.current && htmlIn(box.current) !== html) box.current.innerHTML = html
  }, [html])

  function link(): void {
    const address = getSelection()?.toString().trim() ?? ''
    const email = normalizeEmail(address)
    if (email) run('createLink', `mailto:${email}`)
    else if (/^\S+\.\S+$/.test(address)) run('createLink', address.replace(/^(?!https?:\/\/)/, 'https://'))
    else alerts.error(t('outlets.link_hint'))
  }

  const tools = { ...FORMATS, link }
  const surface = { role: 'textbox', tabIndex: 0, 'aria-multiline': true, 'aria-label': label }
  return (
    <ChoiceGroup legend={label}>
      <Stack tight>
        <Muted small>{t('outlets.terms_hint')}</Muted>
        <Chips>
          {(Object.keys(tools) as (keyof typeof tools)[]).map((name) => (
            <Chip
              key={name}
              // Else the press would take the selection out of the text.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => {
                box.current?.focus()
                tools[name]()
              }}
            >
              {t(`outlets.format_${name}`)}
            </Chip>
          ))}
        </Chips>
        <div
          {...surface}
          ref={box}
          className={styles.richText}
          contentEditable
          onFocus={() => run('defaultParagraphSeparator', 'p')}
          onPaste={pastePlainly}
          onInput={({ currentTarget }) => onChange(htmlIn(currentTarget))}
        />
      </Stack>
    </ChoiceGroup>
  )
}
