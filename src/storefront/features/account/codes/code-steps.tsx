import { type ReactNode, useEffect, useRef, useState } from 'react'
import { CODE_CHANNELS, type CodeChannel } from '../../../../domain/code-channels.ts'
import type { SentCode } from '../../../shop/api/codes.ts'
import { useShop, useTranslate } from '../../../shop/react/context.ts'
import { Button } from '../../../ui/button.tsx'
import { Notice } from '../../../ui/notice.tsx'
import { ButtonRow, Muted, Stack } from '../../../ui/page.tsx'
import { useAction } from '../../../ui/use-action.ts'
import styles from './code-entry.module.css'
import { CodeEntry } from './code-entry.tsx'
import { formatCountdown, useSecondsLeft } from './countdown.ts'

/** Cheapest for the merchant first. */
const PREFERENCE: CodeChannel[] = [3, 1, 2]

interface CodeStepsProps<Channel extends CodeChannel> {
  phone: string
  channels: readonly Channel[]
  /** True where the server will not say whether the number has an account. */
  mayBeUnknown?: boolean
  send: (channel: Channel, again: boolean) => Promise<SentCode>
  verify: (code: string) => Promise<unknown>
  onChangePhone?: () => void
}

/** Choosing how a code comes, typing it, and asking for another once it has expired. */
export function CodeSteps<Channel extends CodeChannel>(props: CodeStepsProps<Channel>): ReactNode {
  const { phone, channels, mayBeUnknown, send, verify, onChangePhone } = props
  const t = useTranslate()
  const { report } = useShop()
  const [sent, setSent] = useState<SentCode & { expiresAt: number }>()
  const [asked, setAsked] = useState<Channel>()
  const [failure, setFailure] = useState<string>()
  const secondsLeft = useSecondsLeft(sent?.expiresAt)
  const firstButton = useRef<HTMLButtonElement>(null)
  useEffect(() => firstButton.current?.focus(), [])

  const request = useAction(async (channel: Channel) => {
    setAsked(channel)
    setFailure(undefined)
    try {
      const code = await send(channel, sent !== undefined)
      setSent({ ...code, expiresAt: Date.now() + code.secondsToLive * 1000 })
    } catch (error) {
      setFailure(report(error))
    }
  })

  const buttons = channels
    .toSorted((a, b) => PREFERENCE.indexOf(a) - PREFERENCE.indexOf(b))
    .map((channel, index) => (
      <Button
        key={channel}
        ref={index === 0 ? firstButton : undefined}
        variant={sent ? 'quiet' : index === 0 ? 'primary' : 'secondary'}
        disabled={secondsLeft > 0}
        busy={request.busy && asked === channel}
        onClick={() => request.run(channel)}
      >
        {t(`code.${sent ? 'channel' : 'by'}_${CODE_CHANNELS[channel].name}`)}
      </Button>
    ))

  return (
    <Stack>
      {sent ? (
        <>
          <CodeEntry key={sent.expiresAt} sent={sent} mayBeUnknown={mayBeUnknown} verify={verify} />
          <fieldset className={styles.resend}>
            <legend>
              <Muted small>
                {secondsLeft > 0 ? (
                  t('code.expires_in', { time: formatCountdown(secondsLeft) })
                ) : (
                  <output>{t('code.expired')}</output>
                )}
              </Muted>
            </legend>
            <ButtonRow>{buttons}</ButtonRow>
          </fieldset>
        </>
      ) : (
        <>
          <Muted>{t('code.choose', { phone })}</Muted>
          <Stack tight>{buttons}</Stack>
        </>
      )}
      {failure && <Notice tone="danger">{failure}</Notice>}
      {onChangePhone && (
        <Button variant="quiet" onClick={onChangePhone}>
          {t('code.change_phone')}
        </Button>
      )}
    </Stack>
  )
}
