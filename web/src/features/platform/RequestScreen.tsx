import { useState } from 'react';
import { PlatformFrame } from '@/domain/platform/PlatformFrame';
import { ButtonLink } from '@/shared/ui/Button';
import { Ornament } from '@/shared/ui/Ornament';
import { Page } from '@/shared/ui/Page';
import { Empty } from '@/shared/ui/States';
import { RequestForm, type Sent } from './RequestForm';
import styles from './RequestScreen.module.css';

const STEPS = [
  [
    'Ask',
    'Name your competition and choose its web address. All but the address can change later.',
  ],
  ['Get your invitation', 'Once the operator approves, a link by email makes you its owner.'],
  ['Set it up', 'A checklist takes you through your color, pages, events, judges and staff.'],
];

export default function RequestScreen() {
  const [sent, setSent] = useState<Sent>();
  return (
    <PlatformFrame title={sent ? 'Request sent' : 'Host a competition'}>
      <Page>
        {sent ? (
          <div role="status" className={styles.sent}>
            <Ornament />
            <Empty
              as="h1"
              title="Your request is in"
              action={<ButtonLink to="/">See the competitions</ButtonLink>}
            >
              The operator will look at <strong>{sent.fullName}</strong>. Once it is approved, your
              invitation goes to <strong>{sent.email}</strong>.
            </Empty>
          </div>
        ) : (
          <div className={styles.columns}>
            <header className={styles.heading}>
              <p className="eyebrow">For organizers</p>
              <h1>Host your competition here</h1>
            </header>
            <div className={styles.request}>
              <RequestForm onSent={setSent} />
            </div>
            <ol className={styles.steps} aria-label="How it works">
              {STEPS.map(([title, text]) => (
                <li key={title}>
                  <h2>{title}</h2>
                  <p>{text}</p>
                </li>
              ))}
            </ol>
          </div>
        )}
      </Page>
    </PlatformFrame>
  );
}
