import { useState } from 'react';
import { ConfirmDialog } from '@/shared/form/ConfirmDialog';
import { Button } from '@/shared/ui/Button';
import { Section } from '@/shared/ui/Page';
import { type EntryLink, recordChanged, unlink } from '../api';
import styles from '../record.module.css';
import { FindCompetition } from './FindCompetition';
import { LinkRow } from './LinkRow';

const LISTS = [
  { state: 'requested', title: 'Waiting for the organizer', verb: 'Withdraw' },
  { state: 'linked', title: 'On your record', verb: 'Unlink' },
] as const;

export function Claims({ links }: { links: EntryLink[] }) {
  const [leaving, setLeaving] = useState<{ link: EntryLink; verb: string }>();
  return (
    <>
      {LISTS.map(({ state, title, verb }) => {
        const listed = links.filter((link) => link.state === state);
        if (listed.length === 0) return null;
        return (
          <Section key={state} title={title}>
            <ul className={styles.rows}>
              {listed.map((link) => (
                <LinkRow key={link.competition.slug + link.personId} link={link}>
                  <Button
                    size="small"
                    variant="quiet"
                    aria-label={`${verb} ${link.name} at ${link.competition.fullName}`}
                    onClick={() => setLeaving({ link, verb })}
                  >
                    {verb}
                  </Button>
                </LinkRow>
              ))}
            </ul>
          </Section>
        );
      })}
      <FindCompetition />
      {leaving && (
        <ConfirmDialog
          title={`${leaving.verb} ${leaving.link.name} at ${leaving.link.competition.fullName}?`}
          submitLabel={leaving.verb}
          write={() => unlink(leaving.link.competition.slug, leaving.link.personId)}
          refresh={recordChanged}
          onClose={() => setLeaving(undefined)}
        >
          <p>
            {leaving.link.state === 'requested'
              ? 'The organizer will no longer see your claim. You can ask again.'
              : 'Its placings and points leave your record. The competition’s own results stay as they are.'}
            {leaving.link.nameRemoved && ' With the name removed, it may be hard to claim again.'}
          </p>
        </ConfirmDialog>
      )}
    </>
  );
}
