import { count } from '@/domain/competition/words';
import { Section } from '@/shared/ui/AdminPage';
import { Button } from '@/shared/ui/Button';
import type { School } from './api';
import styles from './schools.module.css';

export type Verb = 'Edit' | 'Merge' | 'Delete';

interface Props {
  title: string;
  schools: School[];
  disabled: boolean;
  onChoose: (verb: Verb, school: School) => void;
}

export function SchoolList({ title, schools, disabled, onChoose }: Props) {
  if (schools.length === 0) return null;
  return (
    <Section
      title={title}
      actions={<p className={styles.tally}>{count(schools.length, 'school')}</p>}
    >
      <ul className={styles.schools}>
        {schools.map((school) => {
          const verbs: Verb[] =
            school.dancers > 0 ? ['Edit', 'Merge'] : ['Edit', 'Merge', 'Delete'];
          return (
            <li key={school.id}>
              <p className={styles.names}>
                <strong>{school.name}</strong> <span>{school.aliases.join(' · ')}</span>
              </p>
              {school.dancers > 0 && (
                <p className={styles.tally}>{count(school.dancers, 'dancer')}</p>
              )}
              <div className={styles.verbs}>
                {verbs.map((verb) => (
                  <Button
                    key={verb}
                    size="small"
                    variant="quiet"
                    aria-label={`${verb} ${school.name}`}
                    disabled={disabled}
                    onClick={() => onChoose(verb, school)}
                  >
                    {verb}
                  </Button>
                ))}
              </div>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
