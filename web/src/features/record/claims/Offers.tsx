import { useWrite } from '@/shared/form/useWrite';
import { Button } from '@/shared/ui/Button';
import { classes } from '@/shared/ui/classes';
import { Section } from '@/shared/ui/Page';
import { Notice } from '@/shared/ui/States';
import { type EntryLink, link, recordChanged } from '../api';
import styles from '../record.module.css';
import { LinkRow } from './LinkRow';

/** Entries made with the account's verified address. They need approval only where a captain is involved. */
export function Offers({ links }: { links: EntryLink[] }) {
  const accepting = useWrite((offer: EntryLink) => link(offer.competition.slug, offer.personId), {
    queue: 'offers',
    refresh: recordChanged,
  });
  const offers = links.filter(({ state }) => state === 'offered');
  return (
    <>
      {accepting.error && <Notice tone="bad">{accepting.failure}</Notice>}
      {offers.length > 0 && (
        <Section title="Is this you?">
          <p className={styles.note}>
            These entries were made with your email address. Leave any that are someone else’s.
          </p>
          <ul className={classes(styles.group, styles.offers, styles.rows)}>
            {offers.map((offer) => (
              <LinkRow key={offer.competition.slug + offer.personId} link={offer}>
                <Button
                  size="small"
                  variant="primary"
                  aria-label={`This is me: ${offer.name} at ${offer.competition.fullName}`}
                  busy={accepting.busy && accepting.input === offer}
                  onClick={() => accepting.run(offer)}
                >
                  This is me
                </Button>
              </LinkRow>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
