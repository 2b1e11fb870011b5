import { useRef, useState } from 'react';
import { Link } from 'react-router';
import { STEPS } from '@/domain/dashboard/checklist';
import { RegistrationNow } from '@/domain/dashboard/RegistrationNow';
import type { Schemas } from '@/shared/api/types';
import { Section } from '@/shared/ui/AdminPage';
import { Button, ButtonLink } from '@/shared/ui/Button';
import styles from './dashboard.module.css';

export function SitePanel({ competition }: { competition: Schemas['Competition'] }) {
  const address = useRef<HTMLParagraphElement>(null);
  const [outcome, setOutcome] = useState('');

  async function copy() {
    try {
      await navigator.clipboard.writeText(location.origin);
      setOutcome('Copied');
    } catch {
      // Plain HTTP has no clipboard.
      if (address.current) getSelection()?.selectAllChildren(address.current);
      setOutcome('Selected, for you to copy');
    }
  }

  return (
    <Section title="Your site">
      <p ref={address} className={styles.address}>
        {location.host}
      </p>
      <div className={styles.row}>
        <ButtonLink size="small" to="/">
          Visit
        </ButtonLink>
        <Button size="small" onClick={() => void copy()}>
          Copy link
        </Button>
        <span role="status" className={styles.muted}>
          {outcome}
        </span>
      </div>
      <div className={styles.registration}>
        <RegistrationNow competition={competition} />
        {!competition.archived &&
          (competition.opening?.at === null ? (
            <Link to={STEPS.open.to}>Open it now, or set a time</Link>
          ) : (
            <Link to="/admin/settings?tab=registration">Change deadlines</Link>
          ))}
      </div>
    </Section>
  );
}
