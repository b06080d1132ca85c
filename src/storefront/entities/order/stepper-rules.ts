/** The wire's status letter and inquiry number. */
interface Facts {
  status: string
  inquiry: number
  paid: boolean
}

/** Waiting for payment, waiting for the outlet, and cancelled. */
const HIDDEN_AT_INQUIRY = [1, 2, 7]

interface StepRule {
  statuses: string[]
  /** Lights the step whatever the status. */
  orInquiry?: number
  onlyPaid?: true
}

const STEP_RULES: StepRule[] = [
  { statuses: ['S', 'T', 'R', 'Z'], orInquiry: 3 },
  { statuses: ['S', 'T', 'R', 'Z'] },
  { statuses: ['T', 'R', 'Z'] },
  { statuses: ['Z'], onlyPaid: true },
]

/** How many of the four steps are lit, or null when the stepper is hidden. */
export function stepsLit({ status, inquiry, paid }: Facts): number | null {
  if (HIDDEN_AT_INQUIRY.includes(inquiry)) return null
  const isLit = ({ statuses, orInquiry, onlyPaid }: StepRule): boolean =>
    (statuses.includes(status) || inquiry === orInquiry) && (paid || !onlyPaid)
  return STEP_RULES.filter(isLit).length
}
