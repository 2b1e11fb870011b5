import { useQuery } from '@tanstack/react-query';
import { dateRange } from '@/domain/competition/words';
import { directoryQuery } from '@/domain/site/directory';
import { fold, matcher } from '@/shared/text/search';
import { Section } from '@/shared/ui/Page';
import { SearchField } from '@/shared/ui/Search';
import { Awaiting } from '@/shared/ui/States';
import { useFilters } from '@/shared/ui/useFilters';
import styles from '../record.module.css';

const SHOWN = 6;

/** The way to a competition's list of dancers, where a claim begins. */
export function FindCompetition() {
  const directory = useQuery(directoryQuery);
  const [{ q }, setFilters] = useFilters(['q']);
  const matches = matcher(q);
  const found = directory.data
    ?.filter(({ fullName, slug, location, startDate }) =>
      matches(fold([fullName, slug, location, startDate?.slice(0, 4)].join(' '))),
    )
    .sort(
      (a, b) =>
        Number(a.when === 'upcoming') - Number(b.when === 'upcoming') ||
        (b.startDate ?? '').localeCompare(a.startDate ?? ''),
    );

  return (
    <Section title="Claim earlier entries">
      <p className={styles.note}>
        Entered without this email address? Choose the competition, open your name in its list, and
        press “This is me”. Its organizer then confirms it.
      </p>
      <SearchField
        label="Find a competition"
        placeholder="Find by name, place or year"
        value={q}
        onChange={(q) => setFilters({ q })}
      />
      {!found ? (
        <Awaiting query={directory} />
      ) : (
        <>
          <ul className={styles.rows}>
            {found.slice(0, SHOWN).map(({ slug, url, fullName, location, startDate, endDate }) => (
              <li key={slug} className={styles.row}>
                <p className={styles.subject}>
                  <a href={new URL('/competitors', url).href}>{fullName}</a>{' '}
                  <small>
                    {[dateRange(startDate, endDate), location].filter(Boolean).join(' · ')}
                  </small>
                </p>
              </li>
            ))}
          </ul>
          <p role="status" className={styles.note}>
            {found.length > SHOWN && `And ${found.length - SHOWN} more. Search to narrow them.`}
            {found.length === 0 &&
              `${q ? 'Nothing matches' : 'No competitions are listed yet'}. If it wasn’t run on Floorcraft, add the result under Placings.`}
          </p>
        </>
      )}
    </Section>
  );
}
